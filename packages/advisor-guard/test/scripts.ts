import { runPi, sourceOf, until } from "@pi-guards/pi-kit/testing";

export const LEAK = "The file handle leaks in reader.ts.";
export const RACE = "Two workers race on the counter.";
export const TYPO = "The heading has a typo.";

export const call = (name, args) => ({ name, args });
export const note = (text, severity = "concern") => call("advise", { note: text, severity });
export const advise = (...calls) => ({ tools: calls });
export const silent = { text: "." };
export const step = (n) => ({ tools: [call("bash", { command: `echo output-${n}` })] });

/** A step that only looks, so that the final answer gets the run's one review. */
export const look = { tools: [call("read", { path: "reader.ts" })] };
export const FILES = { "reader.ts": "export const reader = 1;" };
/** For any number of prompts: each is answered after one look. */
export const lookThenAnswer = ({ body }) =>
  body.messages.at(-1).role === "user" &&
  !JSON.stringify(body.messages.at(-1).content).startsWith('[{"type":"text","text":"<advisory')
    ? look
    : { text: "An answer." };

export const requestsTo = ({ requests }, model) => requests.filter((request) => request.model === model);
export const promptOf = (request) => JSON.stringify(request.body.messages);
export const latestUpdate = ({ body }) => JSON.stringify(body.messages.findLast(({ role }) => role === "user"));
export const advisories = ({ entries }) => entries.filter(({ customType }) => customType === "advisor-guard:advisory");
export const logOf = ({ entries }) =>
  entries.filter(({ customType }) => customType === "advisor-guard:log").flatMap(({ data }) => data.notes);
export const fates = (run) => logOf(run).map(({ outcome, reason, note }) => `${outcome} ${reason}: ${note}`);
export const uiCalls = ({ events }, method) => events.filter((event) => event.method === method);
/** What the user was told, in any headless mode. */
export const notices = (run) => [run.stderr ?? "", ...uiCalls(run, "notify").map(({ message }) => message)].join("\n");
export const told = (client, text) =>
  until(
    () => notices(client).includes(text),
    () => `${text} in ${notices(client)}`,
  );

/** A reply that the test lets go of when it chooses. */
export const later = () => Promise.withResolvers();

/** Settings under which reviews neither wait for their share nor run out of time on a busy machine. */
export const UNPACED = { maxInputShare: 100, finalWaitMs: 30_000 };

/** Runs Pi with the guard, watching through `mock/watcher`. Its tool-free requests are answered by `judge`. */
export function runAdvised({
  main,
  watcher = [],
  judge = [],
  advisorGuard = {},
  settings = {},
  before = [],
  after = [],
  ...options
}) {
  const inOrder = (replies) => (Array.isArray(replies) ? (_request, n) => replies[n] ?? silent : replies);
  return runPi({
    models: {
      main: Array.isArray(main) ? (_request, n) => main[n] : main,
      watcher: inOrder(watcher),
      judge: inOrder(judge),
    },
    route: ({ model, tools }) => (model === "watcher" && !tools?.length ? "judge" : undefined),
    extensions: [...before, sourceOf("advisor-guard"), ...after],
    settings: { advisorGuard: { model: "mock/watcher", ...UNPACED, ...advisorGuard }, ...settings },
    files: FILES,
    ...options,
  });
}

export const fixture = (name) => `${import.meta.dirname}/fixtures/${name}.ts`;

/** Makes each of the agent's tool calls last until the watcher has nothing left to do, so that the two take turns. */
export const lockstep = fixture("lockstep");

/** For tests that hold in both modes: in RPC, stays until the review of the final answer has landed. */
export const inMode = (mode, isDone) => ({
  mode,
  drive: async (client) => {
    await client.ask("go");
    if (isDone) await until(() => isDone(client));
    await client.idle();
  },
});
