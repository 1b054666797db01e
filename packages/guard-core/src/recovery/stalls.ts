import { endsInWrittenCall, type ToolShape } from "./written-call.ts";

/** Ways for a reply to end a run with the work undone. */
export type Stall = "empty" | "thinking-only" | "thinking-limit" | "written-call" | "broken-off";

/** A reply that ended with no error. */
export interface EndedReply {
  thinking: string;
  text: string;
  /** Whether it holds a real tool call. */
  hasCalls: boolean;
  /** Whether the output limit ended it. */
  atLimit: boolean;
}

export interface StallContext {
  /** The tools on offer. */
  tools?: readonly ToolShape[] | undefined;
  /** Whether tools have run since the user's message. */
  midTask?: boolean | undefined;
  /** The user's message. */
  request?: string | undefined;
}

/** Longer text beside a call in the thinking is an answer, reached after all. */
const MAX_NARRATION_CHARS = 300;
/** Servers with no reasoning parser leave the thinking in the text. */
const INLINE_THINKING = /^\s*<(think(?:ing)?)>.*?(?:<\/\1>|$)/s;
/** Indented code, and an emoji's short name. */
const NOT_PROSE = /^(?: {4}|\t)|:\w+:$/;
/** A word, then a mark that promises more. */
const PROMISES_MORE = /[\p{L}\p{N}`"')）][*_]* ?(?:[:：]|\.{3}|…+)[*_]*$/u;
const ENDING_CHARS = 16;

/** Judges by structure alone, so that it works in any language. Undefined for a sound reply. */
export function findStall(reply: EndedReply, context: StallContext = {}): Stall | undefined {
  if (reply.hasCalls) return undefined;
  const { tools = [], midTask, request = "" } = context;
  const text = reply.text.replace(INLINE_THINKING, "").trim();
  const thought = reply.thinking.trim() !== "" || text !== reply.text.trim();
  if (reply.atLimit) return thought && !text ? "thinking-limit" : undefined;

  const writtenCall =
    endsInWrittenCall(text, tools) || (text.length <= MAX_NARRATION_CHARS && endsInWrittenCall(reply.thinking, tools));
  // A user who shows such markup may well be asking for it.
  if (writtenCall && !showsSameMarkup(request, text)) return "written-call";
  if (!text) return thought ? "thinking-only" : "empty";
  const lastLine = text.slice(text.lastIndexOf("\n") + 1);
  const promisesMore = PROMISES_MORE.test(lastLine.slice(-ENDING_CHARS)) && !NOT_PROSE.test(lastLine);
  return midTask && promisesMore ? "broken-off" : undefined;
}

function showsSameMarkup(request: string, text: string): boolean {
  const [opening] = text.match(/<[\w|]{2,40}|\{\s*"\w{1,40}"/) ?? [];
  return opening !== undefined && request.includes(opening.replace(/^\{\s*/, ""));
}
