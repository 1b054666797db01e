import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { type Plugin, transformSync } from "esbuild";

const RE_EXPORT = /export \{([^}]*)\} from ("[^"]+");/g;

const isPlainFunction = (value: unknown) => typeof value === "function" && !String(value).startsWith("class");

async function withStandIns(indexFile: string): Promise<string> {
  const { code } = transformSync(readFileSync(indexFile, "utf8"), { loader: "ts" });
  const values = await import(pathToFileURL(indexFile).href);
  const exportOf = (name: string, from: string) =>
    isPlainFunction(values[name])
      ? `let real_${name}; export const ${name} = (...args) => (real_${name} ??= require(${from}).${name})(...args);`
      : `export { ${name} } from ${from};`;
  return code.replace(RE_EXPORT, (_line, names: string, from: string) =>
    names
      .split(",")
      .map((name) => exportOf(name.trim(), from))
      .join("\n"),
  );
}

/**
 * Puts off each module behind one of guard-core's functions until that function is first called, so that its tables,
 * regular expressions and libraries cost nothing at start-up. The core is pure, so the delay changes no result.
 */
export const lazyCore: Plugin = {
  name: "lazy-core",
  setup(build) {
    const filter = /guard-core[\\/]src[\\/].*index\.ts$/;
    build.onLoad({ filter }, async ({ path }) => ({ contents: await withStandIns(path) }));
  },
};
