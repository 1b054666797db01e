/** Placeholders are short. Passing over longer lines also bounds every pattern that reads a comment. */
const MAX_LINE_CHARS = 240;

const CODE_OPENER =
  /^(?:\{?\/\*+|\/\/[/!]?|<!--|<%(?:#|--)|<#|\{\{(?:!-*|\/\*)|\{[#-]|\(\*|@\*|#+|--(?:\[\[)?|;+|%+|\*+|"""|'''|['"!] |::|@?rem\b|"(?:\/\/|_+comment|\.\.\.)"\s*:)/i;
/** In prose `#` starts a heading and `*` an item; an aside is set off in other ways. */
const PROSE_OPENER = /^(?:<!--|[*_](?=\p{L}.*[*_]$)|\{\/\*|\/\/|\[\/\/\]: #|\.\. )/u;
const ASIDE = /^[*_]*[[(（<].*[\])）>][*_]*$|^(?:\.{3}|…+)(?:\s|,?$)|^…/;
/** Every line with a comment matches this, so most are dismissed in a single test. */
const MARKER = /^\s*(?:[^\w\s})\]]|_|rem\b)|\/[/*]|#|--|\.\.\.|…/i;
const TRAILING_OPENER = /\/\*|<!--|\s(?:\/\/|#|--)\s/;

export interface Comment {
  text: string;
  /** `line`: alone on its line. `trailing`: beside code. `aside`: in brackets or after dots, with no comment marker. */
  form: "line" | "trailing" | "aside";
}

const untilCloser = (text: string) => text.replace(/(?:\*\/|-->).*/, "");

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
  if (trailing) return { text: untilCloser(line.slice(trailing.index + trailing[0].length)), form: "trailing" };
  return !prose && /\{ ?(?:\.{3}|…) ?\}/.test(line) ? { text: "...", form: "trailing" } : undefined;
}

export const isCommentLine = (line: string, prose: boolean) => commentOn(line, prose)?.form === "line";
