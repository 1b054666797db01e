// Plays scripted models against the draft reducer, on real files. Shared by the property test and the benchmark.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import {
  type Draft,
  type DraftDecision,
  type DraftEvent,
  NO_DRAFTS,
  reduceDrafts,
  viewDraft,
} from "../../src/writes/index.ts";

/** 2,000 tokens. */
const LIMIT_CHARS = 8000;
const MAX_REPLIES = 60;

/** The source, data and documents of the installed dependencies. Links are not followed, so each comes once. */
export function realPaths(folder = join(import.meta.dirname, "../../../../node_modules/.pnpm")): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return realPaths(path);
    return entry.isFile() && /\.(?:[cm]?[jt]sx?|json|s?css|html|md|py|sh|[ch]|ya?ml)$/.test(entry.name) ? path : [];
  });
}

/** About `count` real files of 2 to 40 KB. */
export function realFiles(count: number): string[] {
  const paths = realPaths().sort();
  const step = Math.max(1, Math.floor(paths.length / (3 * count)));
  const sized = paths.filter((path, n) => n % step === 0 && statSync(path).size > 2000 && statSync(path).size < 40_000);
  return sized.map((path) => readFileSync(path, "utf8"));
}

export function createRandom(seed: number) {
  let state = seed;
  return (below: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

const lineAt = (file: string, at: number) => (at <= 0 ? 0 : file.lastIndexOf("\n", at - 1) + 1);
function moveLines(file: string, from: number, lines: number): number {
  let at = lineAt(file, from);
  for (let n = lines; n < 0; n++) at = lineAt(file, at - 1);
  for (let n = lines; n > 0; n--) at = file.indexOf("\n", at) + 1 || file.length;
  return at;
}

interface Turn {
  file: string;
  other: string;
  /** Where the model was told to begin, and where the cut fell. */
  told: number;
  cut: number;
  random(below: number): number;
}

/** The text each model sends after the first cut, and with which tool. After that it does as it is told. */
export const MODELS = {
  honest: ({ file, told }) => ({ text: file.slice(told) }),
  "miscounts the lines": ({ file, told, random }) => ({ text: file.slice(moveLines(file, told, random(7) - 3)) }),
  "restarts further up": ({ file, told, random }) => ({ text: file.slice(moveLines(file, told, -1 - random(30))) }),
  "starts at the cut line": ({ file, cut }) => ({ text: file.slice(lineAt(file, cut)) }),
  "skips lines": ({ file, cut, random }) => ({ text: file.slice(moveLines(file, cut, 1 + random(5))) }),
  "resumes at the cut character": ({ file, cut }) => ({ text: file.slice(cut) }),
  "resends the file": ({ file, random }) => ({ text: file, write: random(2) === 0 }),
  "sends the rest through write": ({ file, told, cut, random }) => ({
    text: file.slice([told, lineAt(file, cut), cut][random(3)]),
    write: true,
  }),
  "sends another file's text": ({ other, random }) => ({ text: other.slice(lineAt(other, random(other.length))) }),
  "gives up": () => ({ text: "" }),
} satisfies Record<string, (turn: Turn) => { text: string; write?: boolean }>;

export interface Trial {
  /** What reached the disk. */
  written: string | undefined;
  /** The faulty part began as a correct one would: with the draft's end, from the start of a line to the cut. */
  noEvidence: boolean;
  cuts: number;
  questions: number;
  generated: number;
}

export function runTrial(
  model: keyof typeof MODELS,
  file: string,
  other: string,
  random: Turn["random"],
  at?: number,
): Trial {
  const ref = { key: "/a", path: "a", base: "absent" };
  const trial: Trial = { written: undefined, noEvidence: false, cuts: 0, questions: 0, generated: 0 };
  let state = NO_DRAFTS;
  const play = (event: DraftEvent): DraftDecision => {
    const step = reduceDrafts(state, event);
    // As if the session were resumed at every step.
    state = JSON.parse(JSON.stringify(step.state));
    const { decision } = step;
    if (decision.action === "ask") trial.questions++;
    if (decision.action === "write" && "content" in decision.change) trial.written = decision.change.content;
    return decision;
  };
  const send = (whole: string, write = false, limit = LIMIT_CHARS) => {
    const text = whole.slice(0, limit).replace(/[\ud800-\udbff]$/, "");
    const cut = text !== whole;
    trial.generated += text.length;
    trial.cuts += Number(cut);
    play({ type: "reply" });
    const change = { content: text };
    if (write) return play(cut ? { type: "cut", file: ref, change, end: "cut" } : { type: "call", file: ref, change });
    const decision = play({ type: "part", file: ref, text, end: cut ? "cut" : "closed" });
    return state.reply.halted ? decision : play({ type: "commit", file: ref, harm: false });
  };

  const cut = at ?? 1 + random(Math.min(LIMIT_CHARS, file.length - 1));
  send(file, true, cut);
  const { anchor } = viewDraft(state.drafts[ref.key] as Draft);
  const fault: { text: string; write?: boolean } = MODELS[model]({ file, other, told: anchor.offset, cut, random });
  send(fault.text, fault.write);

  for (let n = 0; n < MAX_REPLIES && trial.written === undefined && model !== "gives up"; n++) {
    const draft = state.drafts[ref.key] as Draft;
    const { anchor, chars } = viewDraft(draft);
    send(draft.end !== "cut" && !draft.aside && chars >= file.length ? "" : file.slice(anchor.offset));
  }
  const startsCorrectly = (at: number) =>
    fault.text.startsWith(file.slice(at, cut)) && /\w/.test(file.slice(at, cut)) && fault.text !== file.slice(at);
  const starts = trial.written === file ? [] : [...file.slice(0, cut).matchAll(/^/gm)].map(({ index }) => index);
  return { ...trial, noEvidence: [anchor.offset, ...starts].some(startsCorrectly) };
}

/** Runs `count` trials of one model, and sums them up. */
export function runTrials(model: keyof typeof MODELS, files: readonly string[], count: number, seed: number) {
  const random = createRandom(seed);
  const sum = { trials: count, right: 0, untouched: 0, wrong: 0, noEvidence: 0, cuts: 0, questions: 0, generated: 0 };
  let chars = 0;
  for (let n = 0; n < count; n++) {
    const [plain = "", other = ""] = [files[random(files.length)], files[random(files.length)]];
    const saved = [plain, plain, plain.trimEnd(), plain.replace(/\r?\n/g, "\r\n")];
    const file = saved[random(saved.length)] ?? "";
    const { written, noEvidence, cuts, questions, generated } = runTrial(model, file, other, random);
    sum[written === file ? "right" : written === undefined ? "untouched" : noEvidence ? "noEvidence" : "wrong"]++;
    sum.cuts += cuts;
    sum.questions += questions;
    sum.generated += generated;
    chars += file.length;
  }
  return { ...sum, generated: Number((sum.generated / chars).toFixed(3)) };
}
