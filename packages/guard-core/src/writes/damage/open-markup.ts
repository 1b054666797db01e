import { skipTo, UNCLOSED } from "./literals.ts";
import type { OpenConstruct } from "./types.ts";

/** HTML elements that always need an end tag. Void elements, and those whose end tag is optional, are left out. */
const NEEDS_END =
  /^(?:a|article|aside|button|div|footer|form|h[1-6]|header|main|nav|ol|pre|section|select|span|svg|table|template|title|ul)$/;

/** The offset after the `>` that ends a tag, passing over quoted attribute values. */
function skipTag(text: string, from: number): number {
  for (let at = from; at < text.length; at++) {
    const char = text.charAt(at);
    if (char === ">") return at + 1;
    if ((char === '"' || char === "'") && text[at - 1] === "=") {
      at = text.indexOf(char, at + 1);
      if (at === -1) break;
    }
  }
  return UNCLOSED;
}

function skipRawText(text: string, name: string, from: number): number {
  const endTag = new RegExp(`</${name}`, "gi");
  endTag.lastIndex = from;
  return endTag.test(text) ? endTag.lastIndex : UNCLOSED;
}

/** Finds the tag, comment or element that `text` (with no trailing whitespace) leaves open. */
export function findOpenMarkup(text: string, html: boolean): OpenConstruct | undefined {
  if (html && /<\/(?:html|body|template|script|style)>$/i.test(text.slice(-12))) return undefined;
  const open: { name: string; at: number }[] = [];
  const token = /<(?:!--|!\[CDATA\[|(\/?)([A-Za-z][\w:.-]*))/g;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const at = match.index;
    const name = html ? match[2]?.toLowerCase() : match[2];
    let end = name ? skipTag(text, at) : skipTo(text, match[0] === "<!--" ? "-->" : "]]>", at);
    const opens = !match[1] && text[end - 2] !== "/";
    if (end !== UNCLOSED && html && opens && (name === "script" || name === "style"))
      end = skipRawText(text, name, end);
    if (end === UNCLOSED) return { construct: name ? "element" : "comment", at };
    token.lastIndex = end;
    if (!name || (html && !NEEDS_END.test(name))) continue;
    if (opens) open.push({ name, at });
    // Bad nesting is a typo, and no sign of a cut.
    else if (match[1] && open.pop()?.name !== name) return undefined;
  }
  const innermost = open.at(-1);
  return innermost && { construct: "element", at: innermost.at };
}
