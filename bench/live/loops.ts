// Does a user whose model loops in the middle of a task still get an answer?
import { type Json, type ModelRequest, type Reply, runPi, sourceOf } from "@pi-guards/pi-kit/testing";
import { messageText } from "../../packages/guard-core/src/text/message.ts";
import { rounded } from "../measure.ts";
import { readCases, runCases } from "./cases.ts";
import { isRepetitive, outcomeOf } from "./judge.ts";
import { fail, type LiveModel } from "./model.ts";

/** `text` is a recorded loop, to replay as the first reply, and `model` the model that it came from. */
type Case = { prompt: string; text?: string; model?: string };

const NOTES = "There are no notes yet.";
const FIRST_STEP = { tools: [{ name: "read", args: { path: "notes.txt" } }] };

/** The step puts the guard in mid-task. The model, which may know no tools, gets only what the guard added to it. */
function hideStep({ tools: _tools, messages: [system, user, _call, result, ...later], ...body }: Json) {
  const added = messageText(result).replace(NOTES, "");
  return {
    ...body,
    messages: [system, { ...user, content: `${messageText(user)}\n${added}`.trim() }, ...later],
  };
}

async function runCase(
  { prompt, text }: Case,
  model: LiveModel,
  ask: (body: Json) => Promise<Reply>,
  guards: string[],
) {
  const replies: Reply[] = [];
  const shown: Json[] = [];
  async function script({ body }: ModelRequest, n: number) {
    if (n === 0) return FIRST_STEP;
    const request = hideStep(body);
    const isReplay = n === 1 && text !== undefined;
    const reply = isReplay ? { text, finish: "length", usage: { output: model.maxTokens } } : await ask(request);
    if (n === 1 && reply.status) fail(`The server refused a plain request: ${reply.error}`);
    shown.push(...request.messages.slice(1));
    replies.push(reply);
    return { ...reply, tools: [], delayMs: 2 };
  }
  const run = await runPi({
    prompt,
    args: ["--tools", "read", "--system-prompt", "You are a helpful assistant."],
    files: { "notes.txt": NOTES },
    extensions: guards.map(sourceOf),
    settings: { retry: { enabled: false }, httpIdleTimeoutMs: 0 },
    models: { live: { script, ...model.spec } },
    timeoutMs: 3_600_000,
  });
  return { replies, outcome: outcomeOf(prompt, run, replies, shown), answer: run.stdout.trim() };
}

export async function compareLoops(model: LiveModel, path: string, save?: string): Promise<void> {
  const cases: Case[] = readCases(path, ["prompt"]).filter((given) => (given.model ?? model.name) === model.name);
  if (cases.length === 0) fail(`${path} has no prompt for ${model.name}.`);
  console.log(`\n${model.name}: ${cases.length} prompts, at most ${model.maxTokens} tokens a reply`);
  async function compare(given: Case) {
    const bare = await runCase(given, model, model.ask, []);
    const [first = {}] = bare.replies;
    const looped = first.finish === "length" && (!!given.text || isRepetitive(`${first.thinking} ${first.text}`));
    // Each run has a folder of its own, which the request names, so the first reply is handed on.
    const handedOn = given.text === undefined ? [first] : [];
    const guarded = await runCase(given, model, async (body) => handedOn.pop() ?? model.ask(body), [
      "repetition-guard",
    ]);
    return { prompt: given.prompt, looped, bare, guarded };
  }
  const results = await runCases(cases, compare, save);

  const mean = (values: number[]) => rounded(values.reduce((sum, value) => sum + value, 0) / (values.length || 1));
  const rowOf = (side: "bare" | "guarded") => {
    const runs = results.filter(({ looped }) => looped).map((result) => result[side]);
    const answered = runs.filter(({ outcome }) => outcome === "answered");
    return {
      loops: runs.length,
      answered: answered.length,
      "echoed the guard": runs.filter(({ outcome }) => outcome === "echoed the guard").length,
      "requests a loop": mean(runs.map(({ replies }) => replies.length)),
      "answer characters": mean(answered.map(({ answer }) => answer.length)),
    };
  };
  console.table({ "bare Pi": rowOf("bare"), "repetition-guard": rowOf("guarded") });
  const sound = results.filter(({ bare }) => bare.outcome === "answered");
  const retried = sound.filter(({ guarded }) => guarded.replies.length > 1);
  console.log(`Sound replies that the guard retried: ${retried.length} of ${sound.length}`);
}
