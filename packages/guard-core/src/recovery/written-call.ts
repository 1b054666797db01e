export interface ToolShape {
  name: string;
  /** The names of its arguments. */
  parameters: readonly string[];
}

/** In every markup, a call names its tool and one of its arguments within this many characters. */
const HEAD_CHARS = 400;
/** Text with more lines of bare markup than this before a call is a document. */
const MAX_OPENINGS = 40;
const FENCE = /^\s*(?:```|~~~)/;
const LONE_FENCED_BLOCK = /^```\w*\r?\n([^`]*)```$/;
/** A bracket that closes markup. One that closes a remark in prose follows a word. */
const CLOSING = /[>}\]]$|["'\d(}\]]\)$/;
const OPENING = /[<{[]|^[\w.]+\(/;
/** What may stand before a tool's name: the inside or end of a tag or special token, a JSON key, or nothing at all. */
const BEFORE_NAME =
  /(?:<|<[^<>\n]*=["']?|[>\]]\s*(?:\w+:|\w+ to=)?|"(?:name|tool\w*|function)"\s*:\s*"|^\[?|^\[[\w ]+: )(?:functions\.)?$/;
const ARGUMENT_NAME = /([\w-]+)(?:["']|\s*[=:<>])/g;

function opensWithCall(head: string, tools: ReadonlyMap<string, readonly string[]>): boolean {
  return [...head.matchAll(/[\w-]+/g)].some(({ 0: word, index }) => {
    const parameters = tools.get(word.toLowerCase());
    const rest = head.slice(index + word.length);
    if (!parameters || /^ \w|^\]\(/.test(rest) || !BEFORE_NAME.test(head.slice(0, index))) return false;
    const given = [...head.matchAll(ARGUMENT_NAME)];
    // A model that falls back on another agent's markup may use its names too: `Read` and `file_path`.
    const isKnown = (name: string) => parameters.some((known) => name.toLowerCase().endsWith(known.toLowerCase()));
    return parameters.length === 0 || given.some(([, name = ""]) => isKnown(name));
  });
}

/** Whether text ends in a call to one of `tools`. Markup that is quoted as code, or followed by prose, is only shown. */
export function endsInWrittenCall(whole: string, tools: readonly ToolShape[]): boolean {
  const text = whole.trim().replace(LONE_FENCED_BLOCK, "$1").trim();
  if (!CLOSING.test(text.slice(-2))) return false;
  const parametersOf = new Map(tools.map(({ name, parameters }) => [name.toLowerCase(), parameters]));
  let fenced = false;
  let openings = 0;
  for (const { 0: line, index } of text.matchAll(/^.+/gm)) {
    if (FENCE.test(line)) fenced = !fenced;
    if (fenced || /^(?: {4}|\t|>)/.test(line)) continue;
    const prose = line.replace(/`[^`]+`/g, (code) => " ".repeat(code.length));
    const at = prose.search(OPENING);
    if (at < 0 || prose.slice(0, at).includes("`")) continue;
    if (++openings > MAX_OPENINGS) return false;
    if (opensWithCall(text.slice(index + at, index + at + HEAD_CHARS), parametersOf)) return true;
  }
  return false;
}
