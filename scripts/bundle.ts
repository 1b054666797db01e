// bundle.ts [guard…] [--check] [--out <copy of the repository>]
// Writes the files that Pi loads from an installed guard. `--check` only reports those that are stale.
// See docs/adr/0006-how-extensions-are-built.md.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { build, type Metafile } from "esbuild";
import { lazyCore } from "./lazy-core.ts";

const GUARDS = ["repetition-guard", "write-coach", "advisor-guard"];
const GENERATED = "// Generated from src/ by `npm run build`. Do not edit.";
const root = join(import.meta.dirname, "..");

/** Pi lends its own packages only to files that it compiles, and it always compiles TypeScript. */
function entryFile({ outputs }: Metafile): string {
  const imports = Object.values(outputs).flatMap((output) => output.imports.map(({ path }) => path));
  const names = [...new Set(imports)].filter((name) => !isBuiltin(name)).sort();
  const loader = readFileSync(join(import.meta.dirname, "load-bundle.ts"), "utf8").replace(
    "export function",
    "function",
  );
  return `${GENERATED}
${loader}
export default loadBundle(\`\${import.meta.dirname}/bundle/guard.js\`, {
${names.map((name) => `  "${name}": await import("${name}"),`).join("\n")}
});
`;
}

/** ASCII is quicker to read and compile. esbuild escapes everything else already, except in regular expressions. */
const toAscii = (code: string) =>
  code.replace(/\\[\\]|\\?([\u0080-\uffff])/g, (match, char?: string) =>
    char ? `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}` : match,
  );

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
    // An `import()` has to go through the `require` below, and escapes would change the raw text of a template.
    supported: { "dynamic-import": false, "template-literal": false },
    banner: { js: `${GENERATED}\n"use strict";\n(function (require) {\nconst module = {};` },
    footer: { js: "return module.exports.default;\n});" },
    plugins: [lazyCore],
    minify: true,
    metafile: true,
    write: false,
  });
  return {
    "index.ts": entryFile(metafile),
    "bundle/guard.js": toAscii(outputFiles.map(({ text }) => text).join("")),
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
