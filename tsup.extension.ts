import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "esbuild";
import { defineConfig } from "tsup";

/** The licences of bundled libraries ask for their text to travel with the code. */
const thirdPartyLicences: Plugin = {
  name: "third-party-licences",
  setup(build) {
    build.initialOptions.metafile = true;
    build.onEnd(({ metafile }) => {
      const inputs = Object.values(metafile?.outputs ?? {}).flatMap((output) => Object.keys(output.inputs));
      const folders = new Set(inputs.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
      const notices = [...folders].map((folder) => {
        const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
        if (!licence) throw new Error(`${folder} is bundled but has no licence file`);
        return `${folder.split("node_modules/").at(-1)}\n\n${readFileSync(join(folder, licence), "utf8")}`;
      });
      mkdirSync("dist", { recursive: true });
      writeFileSync("dist/THIRD-PARTY-LICENSES.txt", notices.join("\n\n"));
    });
  },
};

export default defineConfig({
  entry: ["src/index.ts"],
  format: "esm",
  target: "node22",
  clean: true,
  noExternal: [/^@pi-guards\//],
  esbuildPlugins: [thirdPartyLicences],
});
