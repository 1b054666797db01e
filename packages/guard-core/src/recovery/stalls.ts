import { endsInWrittenCall, type ToolShape } from "./written-call.ts";

/** Ways for a reply to end a run with the work undone. */
export type Stall =
  "empty" | "thinking-only" | "thinking-limit" | "written-call" | "missing-call" | "broken-off" | "gave-up";

/** A reply that ended with no error. */
export interface EndedReply {
  thinking: string;
  text: string;
  /** Whether it holds a real tool call. */
  hasCalls: boolean;
  /** Whether the output limit ended it. */
  atLimit: boolean;
  /** Whether the server said that it ended for a tool call. */
  announcesCall?: boolean | undefined;
}

export interface StallContext {
  /** The tools on offer. */
  tools?: readonly ToolShape[] | undefined;
  /** Whether tools have run since the user's message. */
  midTask?: boolean | undefined;
  /** The user's message. */
  request?: string | undefined;
  /** The tool names of the edits, writes and invalid calls that failed in the step before this reply. */
  failedCalls?: readonly string[] | undefined;
}

/** Longer text beside a call in the thinking is an answer, reached after all. */
const MAX_NARRATION_CHARS = 300;
/** Servers with no reasoning parser leave the thinking in the text. Some templates open the tag in the prompt. */
const INLINE_THINKING = /^\s*<(think(?:ing)?)>(.*?)(?:<\/\1>|$)|^(.*?)<\/think(?:ing)?>\s*$/s;
/** Indented code, and an emoji's short name. */
const NOT_PROSE = /^(?: {4}|\t)|:\w+:$/;
/** A word, then a mark that promises more. */
const PROMISES_MORE = /[\p{L}\p{M}\p{N}\p{Pe}\p{Pf}`"'/][*_]* ?(?:[:：]|\.{3}|…+)[*_]*$/u;
const ENDING_CHARS = 16;
const QUESTION = /(?<!\?)\?(?:\s|$)|[？؟]/;
/** In an item, a quotation or shown output, and after a series, an ellipsis stands for what was left out. */
const LEAVES_OUT =
  /(?:^|\n) *(?:[-*+>]|\d+[.)]) .*$|(?:[:：]|```\w*)\s*\n.*$|(?:[,，、](?:[^,，、.!。\n]|\.\S)+){2}\.*$/;
const PARAGRAPH_CHARS = 400;

/** Judges by structure alone, so that it works in any language. Undefined for a sound reply. */
export function findStall(reply: EndedReply, context: StallContext = {}): Stall | undefined {
  if (reply.hasCalls) return undefined;
  const { tools = [], midTask, request = "" } = context;
  const text = reply.text.replace(INLINE_THINKING, "").trim();
  const [, , opened, unopened] = INLINE_THINKING.exec(reply.text) ?? [];
  const thinking = reply.thinking + (opened ?? unopened ?? "");
  // Some providers never show the thinking that used up the limit.
  if (reply.atLimit) return text ? undefined : "thinking-limit";

  const writtenCall =
    endsInWrittenCall(text, tools) || (text.length <= MAX_NARRATION_CHARS && endsInWrittenCall(thinking, tools));
  // A user who shows such markup may well be asking for it.
  if (writtenCall && !showsSameMarkup(request, text)) return "written-call";
  if (context.failedCalls?.length) return "gave-up";
  if (!text) return thinking.trim() ? "thinking-only" : "empty";
  if (reply.announcesCall) return "missing-call";
  return midTask && promisesMore(text) ? "broken-off" : undefined;
}

function promisesMore(text: string): boolean {
  const lastLine = text.slice(text.lastIndexOf("\n") + 1);
  const [mark] = PROMISES_MORE.exec(lastLine.slice(-ENDING_CHARS)) ?? [];
  if (!mark || NOT_PROSE.test(lastLine) || QUESTION.test(lastLine)) return false;
  return /[:：]/.test(mark) || !LEAVES_OUT.test(text.slice(-PARAGRAPH_CHARS));
}

function showsSameMarkup(request: string, text: string): boolean {
  const [opening] = text.match(/<[\w|]{2,40}|\{\s*"\w{1,40}"/) ?? [];
  return opening !== undefined && request.includes(opening.replace(/^\{\s*/, ""));
}
