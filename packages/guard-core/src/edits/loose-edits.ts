import { characterOf, hasDoubtfulEscapes } from "./spelling.ts";

const PAIR = /([\s[\]{},]*)["']?(\w+)["']?\s*:\s*("[^"\\]*(?:\\.[^"\\]*)*"|'[^'\\]*(?:\\.[^'\\]*)*'|\d+|true|false)/gsy;
/** A server that splits a call at the wrong tag leaves the path at the end of the list, half quoted. */
const TRAILING_PATH = /^[\s\]},]*"path"?[:>]\s*"?([^\s"<>\]}][^\n"<>]*)/;
const CLOSERS = /^(?:[\s\]},]|<\/\w+>)*$/;

function readLiteral(literal: string): string {
  if (!/^["']/.test(literal)) return literal;
  return literal.slice(1, -1).replace(/\\(?:["'\\/bfnrt]|u[\da-fA-F]{4})/g, characterOf);
}

/**
 * Reads a list of flat objects whose brackets, commas or line breaks are not valid JSON. Every string but a final
 * path must be closed, and only punctuation may stand between them, so a cut or a stray quote gives undefined.
 */
export function readLooseList(text: string): Record<string, string>[] | undefined {
  const items: Record<string, string>[] = [];
  let end = 0;
  for (const [whole, lead = "", key = "", literal = ""] of text.matchAll(PAIR)) {
    if (lead.includes("{") || items.length === 0) items.push(Object.create(null));
    const item = items.at(-1) ?? {};
    if (key in item || hasDoubtfulEscapes(literal)) return undefined;
    // In double quotes, `\'` may or may not mean its backslash.
    if (literal[0] === '"' && literal.replaceAll("\\\\", "").includes("\\'")) return undefined;
    item[key] = readLiteral(literal);
    end += whole.length;
  }
  const [tail = "", path] = TRAILING_PATH.exec(text.slice(end)) ?? [];
  if (path) items.push({ path: path.trimEnd() });
  const rest = text.slice(end + tail.length);
  return CLOSERS.test(path ? rest.replace(/^"/, "") : rest) && !rest.trimEnd().endsWith(",") ? items : undefined;
}
