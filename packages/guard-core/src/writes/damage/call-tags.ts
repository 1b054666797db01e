// A server that parses tool calls out of text can leave the end of the call's own markup in an argument.

/** No call's closing tags are longer, which bounds the patterns' work. */
const MAX_TAIL_CHARS = 300;
const CLOSING_TAGS = /(?:\s*(?:<\/[^<>\n]+>|<[|｜][^<>\n]+>))+\s*$/;
/** The elements of a call and the arguments of a write or edit, after any vendor's prefix; or a token that ends a call. */
const CALL_TAG =
  /<\/((?:[^<>\n]*[:|｜] ?)?(?:content|file_text|new_?(?:text|str(?:ing)?)|edits?|write(?:_to)?(?:_file|_draft)?|param(?:eter)?s?|arg(?:ument)?s|arg_value|invoke|function|(?:function_|tool_)?calls?|tool_use))>|<[|｜]tool.calls?.[^<>\n]*>/giu;

/**
 * The offset of the tags of a tool call that end `text`, if any. `context` gives the text around it, and is called only
 * then: an element that either of them opens, or that the context closes too, belongs to the file.
 */
export function findCallTags(text: string, context: () => string): number | undefined {
  const tags = CLOSING_TAGS.exec(text.slice(-MAX_TAIL_CHARS))?.[0] ?? "";
  for (const { 0: tag, 1: name, index } of tags.matchAll(CALL_TAG)) {
    const opens = (source: string) => name && [..." \t\r\n>="].some((next) => source.includes(`<${name}${next}`));
    const around = context();
    if (!opens(text) && !opens(around) && !around.includes(tag)) return text.length - tags.length + index;
  }
  return undefined;
}
