import type { TextEdit } from "../size.ts";

/** What arrived of a tool call whose JSON arguments were cut off or broken. */
export interface CutCall {
  /** Present only if all of it arrived. */
  path?: string;
  /** Present only if all of it arrived. */
  action?: string;
  /** The complete lines of `content`, or all of it when it is `closed`. For an edit, the same of the cut `newText`. */
  text: string;
  /** What arrived after `text`. */
  fragment: string;
  /** The closing quote of `content` arrived. */
  closed?: boolean;
  /** The complete replacements of an edit. */
  edits?: TextEdit[];
  /** What the cut `newText` replaces. */
  oldText?: string;
}

/** A quote that the model forgot to escape also ends a string, but what follows it is not the rest of the object. */
const AFTER_STRING = /^[\s\]}]*(?:$|,[\s{}]*(?:$|"\w*"?\s*$|"(?:path|action|content|edits|oldText|newText)"\s*:))/;

/** Reads the JSON string whose text starts at `from`. `end` is the offset after its closing quote, if it has one. */
function readString(json: string, from: number): { value: string; end?: number } {
  // Bounded, since the matcher's stack grows with each repetition.
  const valid = /(?:[^"\\\p{Cc}]+|\\["\\/bfnrt]|\\u[\da-fA-F]{4}){1,4096}/uy;
  let value = "";
  for (let at = from; ; ) {
    valid.lastIndex = at;
    const run = valid.exec(json)?.[0];
    if (json[at] === '"') return { value, end: at + 1 };
    if (!run && /^(?:\\(?:u[\da-f]{0,3})?)?$/i.test(json.slice(at, at + 6))) return { value };
    // A raw line break, or a backslash that escapes nothing, was meant literally.
    value += run ? JSON.parse(`"${run}"`) : json[at];
    at += run?.length ?? 1;
  }
}

function splitAtLastLine(arrived: string): Pick<CutCall, "text" | "fragment"> {
  const keep = arrived.lastIndexOf("\n") + 1;
  return { text: arrived.slice(0, keep), fragment: arrived.slice(keep).replace(/[\ud800-\udbff]$/, "") };
}

/** Reads the raw JSON arguments of a write or edit, which may stop, or go wrong, anywhere. */
export function readCutCall(json: string): CutCall {
  const call: CutCall = { text: "", fragment: "" };
  let edit: Partial<TextEdit> = {};
  const member = /([\s[\]{},]*)"(\w+)"\s*:\s*(?:(")|[\w.-]+|(?=[[{]))/y;
  for (let match = member.exec(json); match; match = member.exec(json)) {
    const [, lead = "", key, quoted] = match;
    if (lead.includes("{")) edit = {};
    if (!quoted) continue;
    const { value, end } = readString(json, member.lastIndex);
    const whole = end !== undefined && AFTER_STRING.test(json.slice(end, end + 80));
    if (key === "content") Object.assign(call, whole ? { text: value, closed: true } : splitAtLastLine(value));
    // Some models send the list as a string of JSON.
    else if (key === "edits") Object.assign(call, readCutCall(value));
    else if (key === "path" || key === "action") Object.assign(call, end !== undefined && value && { [key]: value });
    else if (whole && (key === "oldText" || key === "newText")) edit[key] = value;
    else if (key === "newText" && edit.oldText) Object.assign(call, splitAtLastLine(value), edit);
    if (edit.oldText !== undefined && edit.newText !== undefined) {
      call.edits ??= [];
      call.edits.push({ oldText: edit.oldText, newText: edit.newText });
      edit = {};
    }
    if (end === undefined || (!whole && /^(?:content|...Text)$/.test(key ?? ""))) break;
    member.lastIndex = end;
  }
  return call;
}
