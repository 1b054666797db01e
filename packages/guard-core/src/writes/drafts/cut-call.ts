/** What arrived of a tool call whose JSON arguments were cut off or broken. */
export interface CutCall {
  /** Present only if all of it arrived. */
  path?: string;
  /** Present only if all of it arrived. */
  action?: string;
  /** The part of `content` to keep: its complete lines, and the start of a line too long to ask for again. */
  text: string;
  /** What arrived after `text`. It is not kept, but tells how the continuation should begin. */
  fragment: string;
}

/** An unfinished line this long is kept: dropping it each round would waste over a tenth of a 2,000-token reply. */
const LONG_FRAGMENT_CHARS = 800;
/** With no complete line to keep, a shorter start is worth keeping, or a huge line would never get through. */
const LONE_FRAGMENT_CHARS = 100;

const SIMPLE_ESCAPES: Record<string, string> = {
  '"': '"',
  "\\": "\\",
  "/": "/",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
};

/** Reads the JSON string whose text starts at `from`. `end` is the offset after its closing quote, if it has one. */
function readString(json: string, from: number): { value: string; end?: number } {
  const pieces: string[] = [];
  const special = /["\\]/g;
  let at = from;
  for (;;) {
    special.lastIndex = at;
    const stop = special.exec(json)?.index ?? json.length;
    pieces.push(json.slice(at, stop));
    if (json[stop] === '"') return { value: pieces.join(""), end: stop + 1 };
    const simple = SIMPLE_ESCAPES[json.charAt(stop + 1)];
    at = stop + (simple ? 2 : 1);
    if (simple) {
      pieces.push(simple);
      continue;
    }
    const rest = json.slice(stop, stop + 6);
    if (/^(?:\\(?:u[\da-f]{0,3})?)?$/i.test(rest)) return { value: pieces.join("") };
    const hex = /^\\u([\da-fA-F]{4})/.exec(rest)?.[1];
    // A backslash that escapes nothing was meant literally, as in a regular expression.
    pieces.push(hex ? String.fromCharCode(Number.parseInt(hex, 16)) : "\\");
    if (hex) at = stop + rest.length;
  }
}

function splitAtLastLine(content: string): Pick<CutCall, "text" | "fragment"> {
  let keep = content.lastIndexOf("\n") + 1;
  if (content.length - keep >= (keep === 0 ? LONE_FRAGMENT_CHARS : LONG_FRAGMENT_CHARS)) {
    // Never between the halves of a CRLF or of a surrogate pair.
    keep = content.length - (/[\r\ud800-\udbff]/.test(content.slice(-1)) ? 1 : 0);
  }
  return { text: content.slice(0, keep), fragment: content.slice(keep) };
}

/** Reads the `path`, `action` and `content` of raw JSON arguments that may stop, or go wrong, anywhere. */
export function readCutCall(json: string): CutCall {
  const call: CutCall = { text: "", fragment: "" };
  const member = /\s*[{,]\s*"(\w+)"\s*:\s*(?:(")|[\w.-]+)/y;
  for (let match = member.exec(json); match; match = member.exec(json)) {
    if (!match[2]) continue;
    const key = match[1];
    const { value, end } = readString(json, member.lastIndex);
    // A quote that the model forgot to escape also ends the string, but what follows it is not the rest of the object.
    const next = end === undefined ? undefined : json.slice(end, end + 80);
    const whole =
      next !== undefined && /^\s*(?:,?\s*\}?\s*$|,\s*"(?:\w*"?\s*$|(?:path|action|content)"\s*:))/.test(next);
    if (key === "content") Object.assign(call, whole ? { text: value } : splitAtLastLine(value));
    else if (end !== undefined && value !== "" && (key === "path" || key === "action")) call[key] = value;
    if (end === undefined || (key === "content" && !whole)) break;
    member.lastIndex = end;
  }
  return call;
}
