import type { CodeSyntax } from "./syntax.ts";

/** Returned in place of an end offset when the text stops inside the literal. */
export const UNCLOSED = -1;
/** Returned in place of an end offset when the line ends first, so the opener was something else. */
export const NOT_A_LITERAL = -2;

const BACKSLASH = 92;
const LINE_FEED = 10;

/** The offset after the next `closer`, or UNCLOSED. */
export function skipTo(text: string, closer: string, from: number): number {
  const at = text.indexOf(closer, from);
  return at === -1 ? UNCLOSED : at + closer.length;
}

function skipEscaped(text: string, closer: string, from: number, multiline: boolean): number {
  const first = closer.charCodeAt(0);
  for (let at = from; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === BACKSLASH) at += text.charCodeAt(at + 1) === 13 ? 2 : 1;
    else if (code === first && (closer.length === 1 || text.startsWith(closer, at))) return at + closer.length;
    else if (code === LINE_FEED && !multiline) return NOT_A_LITERAL;
  }
  return UNCLOSED;
}

function skipRawString(text: string, at: number, form: CodeSyntax["rawStrings"]): number | undefined {
  const lead = text.slice(Math.max(0, at - 8), at);
  if (form === "rust") {
    const hashes = /\b[bc]?r(#*)$/.exec(lead)?.[1];
    return hashes === undefined ? undefined : skipTo(text, `"${hashes}`, at + 1);
  }
  if (form === "cpp") {
    const tag = lead.endsWith("R") ? /^"([^\s()"]*)\(/.exec(text.slice(at, at + 18))?.[1] : undefined;
    return tag === undefined ? undefined : skipTo(text, `)${tag}"`, at + 1);
  }
  if (!/@\$?$/.test(lead)) return undefined;
  let end = skipTo(text, '"', at + 1);
  while (end !== UNCLOSED && text[end] === '"') end = skipTo(text, '"', end + 1);
  return end;
}

/** The offset after the string that the quote at `at` opens. */
export function skipString(text: string, at: number, syntax: CodeSyntax): number {
  const quote = text.charAt(at);
  if (quote === "'" && syntax.charLiterals) {
    return at + (/^'(?:\\.[^'\n]{0,8}|[^\n])'/u.exec(text.slice(at, at + 12))?.[0].length ?? 1);
  }
  const raw = quote === '"' && syntax.rawStrings ? skipRawString(text, at, syntax.rawStrings) : undefined;
  if (raw !== undefined) return raw;
  if (syntax.tripleQuotes && text[at + 1] === quote && text[at + 2] === quote) {
    const triple = quote.repeat(3);
    if (syntax.tripleQuotes === "escaped") return skipEscaped(text, triple, at + 3, true);
    let end = skipTo(text, triple, at + 3);
    while (end !== UNCLOSED && text[end] === quote) end++;
    return end;
  }
  return skipEscaped(text, quote, at + 1, syntax.multilineStrings === true);
}

/** The offset after the backtick or `${` that ends this stretch of a template literal. */
export function skipTemplateText(text: string, from: number): number {
  for (let at = from; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === BACKSLASH) at++;
    else if (code === 96) return at + 1;
    else if (code === 36 && text[at + 1] === "{") return at + 2;
  }
  return UNCLOSED;
}

/** Whether a slash after the token ending at `previous` starts a regular expression, not a division or a JSX tag. */
export function startsRegex(text: string, previous: number): boolean {
  const char = text.charAt(previous);
  if (char === ">") return text[previous - 1] === "=";
  if (char === "+" || char === "-") return text[previous - 1] !== char;
  // TypeScript's `value! / 2`.
  if (char === "!") return !/[\w)\]]/.test(text.charAt(previous - 1));
  if (previous < 0 || "(,=:[&|?{;*%~^".includes(char)) return true;
  const word = text.slice(Math.max(0, previous - 7), previous + 1);
  return /(?:^|[^\w.$])(?:return|typeof|case|in|of|else|void|yield|await|throw|default)$/.test(word);
}

/** The offset after the regular expression that the slash at `at` opens. */
export function skipRegex(text: string, at: number): number {
  let inClass = false;
  for (let end = at + 1; end < text.length && text.charCodeAt(end) !== LINE_FEED; end++) {
    const char = text[end];
    if (char === "\\") end++;
    else if (char === "[" || char === "]") inClass = char === "[";
    else if (char === "/" && !inClass) return end + 1;
  }
  return NOT_A_LITERAL;
}
