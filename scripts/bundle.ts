// bundle.ts [guard…] [--check] [--out <copy of the repository>]
// Writes the files that Pi loads from an installed guard. `--check` only reports those that are stale.
// See docs/adr/0006-how-extensions-are-built.md.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { build, type Metafile } from "esbuild";

const GUARDS = ["repetition-guard", "write-coach", "advisor-guard"];
const GENERATED = "// Generated from src/ by `npm run build`. Do not edit.";
const root = join(import.meta.dirname, "..");

/** Pi lends its own packages only to files that it compiles, and it always compiles TypeScript. Node caches the rest. */
function entryFile({ outputs }: Metafile): string {
  const imports = Object.values(outputs).flatMap((output) => output.imports.map(({ path }) => path));
  const names = [...new Set(imports)].filter((name) => !isBuiltin(name)).sort();
  return `${GENERATED}
const fromPi = {
${names.map((name) => `  "${name}": await import("${name}"),`).join("\n")}
};
const load = process.getBuiltinModule("node:module").createRequire(import.meta.url);
const bundle = load.resolve("./bundle/guard.cjs");
// So that /reload picks up an update.
delete load.cache[bundle];
export default load(bundle)((name) => fromPi[name] ?? load(name));
`;
}

/** The licences of bundled libraries ask for their text to travel with the code. */
function licenceFile({ outputs }: Metafile): string {
  const inputs = Object.values(outputs).flatMap((output) => Object.keys(output.inputs));
  const folders = new Set(inputs.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const notices = [...folders].map((folder) => {
    const licence = readdirSync(join(root, folder)).find((name) => /^licen[cs]e/i.test(name));
    if (!licence) throw new Error(`${folder} is bundled but has no licence file`);
    return `${folder.split("node_modules/").at(-1)}\n\n${readFileSync(join(root, folder, licence), "utf8")}`;
  });
  return notices.sort().join("\n\n").replaceAll("\r\n", "\n");
}

async function filesOf(guard: string): Promise<Record<string, string>> {
  const { peerDependencies } = JSON.parse(readFileSync(join(root, "packages", guard, "package.json"), "utf8"));
  const { metafile, outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [`packages/${guard}/src/index.ts`],
    bundle: true,
    format: "cjs",
    platform: "node",
    target: "node22",
    external: Object.keys(peerDependencies),
    // An `import()` of one of Pi's packages has to go through the `require` below as well.
    supported: { "dynamic-import": false },
    // V8 compiles a function in parentheses at once, and only what is compiled gets cached.
    banner: { js: `${GENERATED}\n"use strict";\nmodule.exports = (function (require) {\nconst module = {};` },
    footer: { js: "return module.exports.default;\n});" },
    minify: true,
    metafile: true,
    write: false,
  });
  return {
    "index.ts": entryFile(metafile),
    "bundle/guard.cjs": outputFiles.map(({ text }) => text).join(""),
    "bundle/THIRD-PARTY-LICENSES.txt": licenceFile(metafile),
  };
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { check: { type: "boolean" }, out: { type: "string", default: root } },
});
for (const guard of positionals.length > 0 ? positionals : GUARDS) {
  for (const [name, content] of Object.entries(await filesOf(guard))) {
    const path = join(values.out, "packages", guard, name);
    if (existsSync(path) && readFileSync(path, "utf8") === content) continue;
    if (values.check) {
      console.error(`packages/${guard}/${name} is stale. Run \`npm run build\` and commit the result.`);
      process.exitCode = 1;
    } else {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
    }
  }
}
