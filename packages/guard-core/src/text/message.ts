/** The text parts of a chat message of any client, joined by `separator`. */
export function messageText({ content }: { content?: unknown }, separator = "\n"): string {
  if (!Array.isArray(content)) return typeof content === "string" ? content : "";
  return content.flatMap((part) => (part.type === "text" ? part.text : [])).join(separator);
}
