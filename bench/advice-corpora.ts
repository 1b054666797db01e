// The advisor on recorded data. docs/benchmarks.md describes the files.
import type { Message, ToolCall } from "@earendil-works/pi-ai";
import {
  type Advice,
  type AdviceDoubt,
  type AdviceRuling,
  WATCH_BUDGET_DEFAULTS,
  WATCHER_LIMITS,
} from "@pi-guards/guard-core";
import { isCredible } from "@pi-guards/guard-core/internal/advice/doubt";
import { createPace } from "@pi-guards/guard-core/internal/budget/pace";
import { digestOf } from "../packages/advisor-guard/src/review/digest.ts";
import { watcherPrompt } from "../packages/advisor-guard/src/review/prompts.ts";
import { createBacklog } from "../packages/advisor-guard/src/see/backlog.ts";
import { measure, stepOf } from "../packages/advisor-guard/src/see/steps.ts";
import { readCorpus } from "./corpus.ts";
import { loadCore, median, percentile, rounded } from "./measure.ts";

type LabelledNote = Advice & { class: string; finding?: number };
type Call = {
  name: string;
  args: ToolCall["arguments"];
  result: string;
  isError: boolean;
  text?: string;
  batched?: boolean;
};

function parseWith<Field extends string, Part>(field: Field) {
  return (line: string): Record<Field, Part[]> => {
    const record = JSON.parse(line);
    if (!Array.isArray(record?.[field])) throw new Error(`expected a list of ${field}`);
    return record;
  };
}

/** A judge that knows the labels, but can call a note a repeat only if it is shown the one repeated. */
function ruleFromLabels({ advice, similar }: AdviceDoubt<LabelledNote>): AdviceRuling {
  if (advice.class === "concern" || advice.class === "filler") return advice.class === "filler" ? "filler" : "new";
  return similar.some((earlier) => (earlier as LabelledNote).finding === advice.finding) ? "repeat" : "new";
}

export async function scoreNotes(directory: string): Promise<void> {
  const core = await loadCore();
  const sessions = readCorpus(directory, parseWith<"updates", LabelledNote[]>("updates"));
  const countOf = (notes: LabelledNote[], isReal: boolean) =>
    notes.filter((note) => (note.class === "concern") === isReal).length;
  const all = sessions.flatMap(({ updates }) => updates.flat());
  const score = (isBelieved: (doubt: AdviceDoubt, ruling: AdviceRuling) => boolean) => {
    const delivered = sessions.flatMap(({ updates }) => {
      const gate = core.createAdviceGate<LabelledNote>({ notesPerUpdate: Infinity });
      return updates.flatMap((notes) => {
        gate.beginUpdate();
        for (const note of notes) gate.submit(note);
        for (const doubt of gate.doubts()) {
          const ruling = ruleFromLabels(doubt);
          if (isBelieved(doubt, ruling)) gate.settle(doubt, ruling);
        }
        return gate.endUpdate();
      });
    });
    const [real, noise] = [countOf(all, true), countOf(all, false)];
    return { real, lost: real - countOf(delivered, true), noise, "noise delivered": countOf(delivered, false) };
  };
  console.table({
    "no judge": score(() => false),
    "a judge that knows the labels": score(() => true),
    "the same, as advisor-guard believes it": score(isCredible),
  });
}

/** The recordings hold no prompt or answer, so these sizes stand in. The first is about Pi's system prompt. */
const [SYSTEM_CHARS, REQUEST_CHARS, ANSWER_CHARS] = [3000, 500, 800];

function messagesOf(calls: Call[]): Message[] {
  const blocks = calls.map(({ name, args }, at) => ({ type: "toolCall", id: `${at}`, name, arguments: args ?? {} }));
  return [
    { role: "assistant", content: [{ type: "text", text: calls[0]?.text ?? "" }, ...blocks] },
    ...calls.map(({ name, result, isError }, at) => ({
      role: "toolResult",
      toolCallId: `${at}`,
      toolName: name,
      content: result ?? "",
      isError,
    })),
  ] as Message[];
}

/** Plays a run through the watcher's pace and digest, with default settings and a watcher that answers at once. */
async function replay(calls: Call[]) {
  const limits = { ...WATCH_BUDGET_DEFAULTS, ...WATCHER_LIMITS, maxInputShare: 0.1 };
  const [backlog, pace] = [createBacklog(), createPace(limits)];
  const spent = { agent: 0, watcher: 0, reviews: 0, seen: 0 };
  const sent = { keep: (text: string) => text, withholding: () => (text: string) => text };
  const addText = (tag: "user" | "answer", chars: number) =>
    backlog.add({ items: [{ tag, text: "x".repeat(chars) }], time: 0, matters: false });
  let contextChars = 0;

  function request(addedChars: number): void {
    contextChars += addedChars;
    spent.agent += contextChars;
    pace.chars.agent += contextChars;
  }

  async function review(isFinal: boolean): Promise<void> {
    const room = { ...limits, isFinal, roomChars: pace.room(isFinal), maxRecapChars: limits.maxContextChars / 8 };
    const { steps, update, recap } = await digestOf(backlog, room, async (text) => text);
    const overhead = watcherPrompt([], []).length + recap.length;
    pace.chars.overhead = overhead;
    pace.chars.watcher += overhead + update.length;
    for (const step of steps) step.isReviewed = true;
    spent.watcher += overhead + update.length;
    spent.reviews++;
    spent.seen += update.split("<tool_call>").length - 1;
  }

  const steps: Call[][] = [];
  for (const call of calls) if (!call.batched || !steps.at(-1)?.push(call)) steps.push([call]);
  addText("user", REQUEST_CHARS);
  request(SYSTEM_CHARS + REQUEST_CHARS);
  for (const step of steps) {
    backlog.add(stepOf(messagesOf(step), sent, () => undefined));
    request(step.map(({ args, result, text }) => [JSON.stringify(args), result, text].join("")).join("").length);
    if (spent.reviews < limits.maxUpdatesPerTurn - 1 && pace.isDue(measure(backlog.pending()), spent.reviews))
      await review(false);
  }
  addText("answer", ANSWER_CHARS);
  while (backlog.pending().length > 0) await review(true);
  return { ...spent, steps: steps.length, unseen: calls.length - spent.seen };
}

export async function scoreShare(directory: string): Promise<void> {
  const runs = await Promise.all(
    readCorpus(directory, parseWith<"calls", Call>("calls")).map(({ calls }) => replay(calls)),
  );
  const rowOf = (from: number, below = Infinity) => {
    const some = runs.filter(({ steps }) => steps >= from && steps < below);
    const shares = some.map(({ watcher, agent }) => (100 * watcher) / agent);
    const sum = (field: "watcher" | "agent" | "unseen") => some.reduce((total, run) => total + run[field], 0);
    return {
      runs: some.length,
      "% of all input": rounded((100 * sum("watcher")) / sum("agent")),
      "median %": rounded(median(shares)),
      "worst %": rounded(percentile(shares, 1)),
      "median characters": median(some.map(({ watcher }) => watcher)),
      "median reviews": median(some.map(({ reviews }) => reviews)),
      "calls unseen": sum("unseen"),
    };
  };
  console.log("The watcher's input beside the agent's, by the steps in a run");
  console.table({
    "under 10": rowOf(0, 10),
    "10 to 19": rowOf(10, 20),
    "20 to 39": rowOf(20, 40),
    "40 or more": rowOf(40),
    all: rowOf(0),
  });
}
