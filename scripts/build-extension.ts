// The tsup configuration of the three extensions. See docs/adr/0006-how-extensions-are-built.md.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename, join } from "node:path";
import type { Metafile, Plugin } from "esbuild";
import { defineConfig } from "tsup";

/** Pi compiles what imports its packages on every start, so only this small file does. Node caches the rest. */
function entryFile({ outputs }: Metafile): string {
  const imports = Object.values(outputs).flatMap((output) => output.imports.map(({ path }) => path));
  const [bundle = ""] = Object.keys(outputs);
  const names = [...new Set(imports)].filter((name) => !isBuiltin(name)).map((name) => JSON.stringify(name));
  return `// Pi first lets Node import this file, and compiles it itself if that fails. With a Pi installed in a folder above,
// the import would succeed, and bring in a second copy of Pi.
const loadedByNodeInPi = typeof require === "undefined" && /^pi(-rpc)?$/.test(process.title);
if (loadedByNodeInPi && import.meta.resolve("@earendil-works/pi-coding-agent").startsWith("file:")) {
  throw new Error("This extension needs the running Pi's own modules");
}
const modules = { ${names.map((name) => `${name}: await import(${name})`).join(", ")} };
const nodeRequire = process.getBuiltinModule("node:module").createRequire(import.meta.url);
export default nodeRequire("./${basename(bundle)}")((name) => modules[name] ?? nodeRequire(name));
`;
}

/** The licences of bundled libraries ask for their text to travel with the code. */
function licenceFile({ outputs }: Metafile): string {
  const inputs = Object.values(outputs).flatMap((output) => Object.keys(output.inputs));
  const folders = new Set(inputs.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const notices = [...folders].map((folder) => {
    const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    if (!licence) throw new Error(`${folder} is bundled but has no licence file`);
    return `${folder.split("node_modules/").at(-1)}\n\n${readFileSync(join(folder, licence), "utf8")}`;
  });
  return notices.join("\n\n");
}

const companions: Plugin = {
  name: "companions",
  setup(build) {
    build.initialOptions.metafile = true;
    build.onEnd(({ metafile }) => {
      if (!metafile) return;
      mkdirSync("dist", { recursive: true });
      writeFileSync("dist/index.js", entryFile(metafile));
      writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licenceFile(metafile));
    });
  },
};

export default defineConfig({
  entry: { guard: "src/index.ts" },
  format: "cjs",
  target: "node22",
  clean: true,
  removeNodeProtocol: false,
  noExternal: [/^@pi-guards\//],
  // V8 compiles a function in parentheses at once, and only what is compiled gets cached.
  banner: { js: '"use strict";\nmodule.exports = (function (require) {\nconst module = {};' },
  footer: { js: "return module.exports.default;\n});" },
  // Node keeps a loaded file for good, so /reload picks up an update only under a new name.
  esbuildOptions: (options) => void Object.assign(options, { entryNames: "[name]-[hash]" }),
  esbuildPlugins: [companions],
});
