/** Placeholders are short. Passing over longer lines also bounds every pattern that reads a comment. */
const MAX_LINE_CHARS = 240;

/** This many lines into a block comment or docstring, the text is documentation, whose examples may be abbreviated. */
export const DOCUMENTATION_LINES = 3;

const CODE_OPENER =
  /^(?:\{?\/\*+|\/\/[/!]?|<!--|<%(?:#|--)|<#|\{\{(?:!-*|\/\*)|\{[#-]|\(\*|@\*|#+|--(?:\[\[)?|;+|%+|\*+|"""|'''|['"!] |::|@?rem\b|"(?:\/\/|_+comment|\.\.\.)"\s*:)/i;
/** In prose `#` starts a heading and `*` an item; an aside is set off in other ways. */
const PROSE_OPENER = /^(?:<!--|[*_](?=\p{L}.*[*_]$)|\{\/\*|\/\/|\[\/\/\]: #|\.\. )/u;
const ASIDE = /^[*_]*[[(（<].*[\])）>][*_]*$|^(?:\.{3}|…+)(?:\s|,?$)|^…/;
const BLOCK_OPENER = /^\s*(?:\{?\/\*\*?|<!--|"""|--\[\[|=begin)\s*$/;
/** Every line with a comment matches this, so most are dismissed in a single test. */
const MARKER = /^\s*(?:[^\w\s})\]]|_|rem\b)|\/[/*]|#|--|\.\.\.|…/i;
const TRAILING_OPENER = /\/\*|<!--|\s(?:\/\/|#|--)\s/;

export interface Comment {
  text: string;
  /** `line`: alone on its line. `trailing`: beside code. `aside`: in brackets or after dots, with no comment marker. */
  form: "line" | "trailing" | "aside";
}

/** Reads the comment on a line, in any common comment style. A model that elides code may use the wrong one. */
export function commentOn(rawLine: string, prose: boolean): Comment | undefined {
  if (rawLine.length > MAX_LINE_CHARS || !MARKER.test(rawLine)) return undefined;
  const line = rawLine.trim();
  const opener = (prose ? PROSE_OPENER : CODE_OPENER).exec(line);
  if (opener) return { text: untilCloser(line.slice(opener[0].length)), form: "line" };
  if (ASIDE.test(line)) {
    // Links and elements are content. In code, so are brackets around anything but words.
    if (!(prose ? /<\/|\]\(/ : /[={}"'`;]|<\/|\.{3}\w|\w[.(]\w/).test(line)) return { text: line, form: "aside" };
  }
  const trailing = prose ? null : TRAILING_OPENER.exec(line);
  if (trailing && !endsInString(line.slice(0, trailing.index)))
    return { text: untilCloser(line.slice(trailing.index + trailing[0].length)), form: "trailing" };
  const dots = prose ? -1 : line.search(/\{ ?(?:\.{3}|…) ?\}/);
  return dots === -1 || endsInString(line.slice(0, dots)) ? undefined : { text: "...", form: "trailing" };
}

export const isCommentLine = (line: string, prose: boolean) => commentOn(line, prose)?.form === "line";

/** Also reads the first line inside a block comment, which has no marker of its own. */
export function commentAt(lines: readonly string[], index: number, prose: boolean): Comment | undefined {
  const line = lines[index] ?? "";
  const comment = commentOn(line, prose);
  if (comment || line.length > MAX_LINE_CHARS || !BLOCK_OPENER.test(lines[index - 1] ?? "")) return comment;
  return { text: untilCloser(line), form: "line" };
}

function endsInString(code: string): boolean {
  let quote = "";
  for (let at = 0; at < code.length; at++) {
    const char = code.charAt(at);
    if (char === "\\") at++;
    else if (quote) quote = char === quote ? "" : quote;
    // After a letter it is an apostrophe.
    else if (char === '"' || char === "`" || (char === "'" && !/\w/.test(code.charAt(at - 1)))) quote = char;
  }
  return quote !== "";
}

function untilCloser(text: string): string {
  const closer = text.search(/\*\/|-->/);
  return closer === -1 ? text : text.slice(0, closer);
}
