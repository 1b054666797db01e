import { execFileSync } from "node:child_process";
import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as core from "@pi-guards/guard-core";
import { expect, test } from "vitest";
import { settingsSchema as advisorGuard } from "../packages/advisor-guard/src/settings.ts";
import { settingsSchema as repetitionGuard } from "../packages/repetition-guard/src/settings.ts";
import { settingsSchema as writeCoach } from "../packages/write-coach/src/settings.ts";

const root = join(import.meta.dirname, "..");
const read = (path) => readFileSync(join(root, path), "utf8");

function valuesOf(field) {
  if (field.enum) return field.enum.map((value) => `\`${value}\``).join(", ");
  if (field.items) return `list of ${field.items.enum ? valuesOf(field.items) : "strings"}`;
  const from = field.exclusiveMinimum === undefined ? ` from ${field.minimum}` : ` above ${field.exclusiveMinimum}`;
  if (field.type === "integer" || field.type === "number")
    return field.type + from + (field.maximum ? ` to ${field.maximum}` : "");
  return field.type;
}

function tableOf(schema) {
  const rows = Object.entries(schema.properties).map(([name, field]) => {
    const fallback = "default" in field ? `\`${JSON.stringify(field.default)}\`` : "built in";
    return `| \`${name}\` | ${valuesOf(field)} | ${fallback} | ${field.description} |`;
  });
  return ["| Setting | Values | Default | Meaning |", "| --- | --- | --- | --- |", ...rows].join("\n");
}

// `npm test -- test/docs -u` rewrites the tables.
test("the settings reference matches the schemas", async () => {
  const [introduction] = read("docs/settings.md").split("\n## ");
  const sections = Object.entries({ repetitionGuard, writeCoach, advisorGuard }).map(
    ([key, schema]) => `\n## \`${key}\`\n\n${tableOf(schema)}\n`,
  );
  const format = ["format", "--stdin-file-path=docs/settings.md"];
  const page = execFileSync(join(root, "node_modules/.bin/biome"), format, {
    cwd: root,
    input: introduction + sections.join(""),
  });
  await expect(String(page)).toMatchFileSnapshot(join(root, "docs/settings.md"));
});

test("the API page names every export of guard-core", () => {
  const page = read("docs/api.md");
  expect(Object.keys(core).filter((name) => !new RegExp(`\`${name}\\b`).test(page))).toEqual([]);
});

test("guard-core's root exports all that its areas do, except the wrappers of other libraries", async () => {
  const source = join(root, "packages/guard-core/src");
  const areas = globSync("*/index.ts", { cwd: source }).filter((path) => !/^(ai-sdk|openai)\b/.test(path));
  const modules = await Promise.all(areas.map((path) => import(join(source, path))));
  expect(Object.keys(core).sort()).toEqual(modules.flatMap((area) => Object.keys(area)).sort());
});

test("every link to a file leads to one, and every ADR is in the index", () => {
  const pages = globSync(["*.md", "docs/**/*.md", "packages/*/*.md"], { cwd: root });
  const targets = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, target]) => join(dirname(page), target)),
  );
  expect(targets.filter((target) => !existsSync(join(root, target)))).toEqual([]);
  const index = read("docs/adr/README.md");
  expect(globSync("0*.md", { cwd: join(root, "docs/adr") }).filter((name) => !index.includes(name))).toEqual([]);
});
