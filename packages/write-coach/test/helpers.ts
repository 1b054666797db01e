import { join } from "node:path";
import { createSandbox, runPi, sourceOf, startServer } from "@pi-guards/pi-kit/testing";

export const coach = sourceOf("write-coach");
export const fixture = (name) => join(import.meta.dirname, "fixtures", `${name}.ts`);

/** Lines `from` to `to` of a file in which every line differs. */
export const rows = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, n) => `${from + n}: row of the table\n`).join("");

export const write = (path, content) => ({ name: "write", args: { path, content } });
export const edit = (path, oldText, newText) => ({ name: "edit", args: { path, edits: [{ oldText, newText }] } });
export const draft = (path, action, content?) => ({ name: "write_draft", args: { path, action, content } });
export const bash = (command) => ({ name: "bash", args: { command } });
export const calls = (...tools) => ({ tools, chunk: 256 });
export const done = { text: "Done." };

/** The call, cut where `marker` first appears in its JSON. */
export const cutBefore = (tool, marker) => ({ ...tool, cutAt: JSON.stringify(tool.args).indexOf(marker) });
/** A reply that hits the output limit just after the number of row `row`. */
export const cutWrite = (path, row, tool = write(path, rows(1, row + 5))) => ({
  tools: [{ ...tool, cutAt: JSON.stringify(tool.args).indexOf(`${row}: row`) + `${row}:`.length }],
  finish: "length",
});

const resultsOf = (entries) =>
  entries
    .filter((entry) => entry.message?.role === "toolResult")
    .map(({ message }) => message.content.map((block) => block.text).join("\n"));

/** Runs Pi with the coach. The model is not one of the listed ones unless `model` says so. */
export async function runCoach(script, { model = "main", api = "openai", ...options } = {}) {
  const run = await runPi({ extensions: [coach], models: { [model]: { api, script } }, ...options });
  return { ...run, results: resultsOf(run.entries) };
}

/** For several runs of Pi in one place. */
export async function inOnePlace(models, options, use) {
  const server = await startServer(models);
  const sandbox = createSandbox(server, options);
  try {
    await use((more) => runPi({ extensions: [coach], reuse: { server, sandbox }, ...more }), sandbox);
  } finally {
    await server.close();
    sandbox.remove();
  }
}

export const noticesOf = ({ events }) =>
  events.filter((event) => event.method === "notify").map((event) => event.message);
