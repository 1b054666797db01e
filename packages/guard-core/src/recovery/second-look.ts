// Which reply is the run's answer once a guard has asked again. See docs/adr/0007-only-proof-takes-something-away.md.

export interface FinalReply {
  text: string;
  /** `limit` is the output limit. `failed` is an error, an abort, or no final reply at all. */
  ending: "whole" | "limit" | "failed";
}

/** Thinking that a server left in the text, with nothing after it. A closing tag within a line may be a mention. */
const ONLY_THINKING = /^\s*<(think(?:ing)?)>(?!.*<\/\1>\s*\S)|(?:^|\n)<\/think(?:ing)?>\s*$/s;

const isEmpty = ({ text }: FinalReply) => text.trim() === "" || ONLY_THINKING.test(text);

/** Judges a call that ran. With `wantsChange`, the doubt is about a change that was not made, so reading is no work. */
export function isWork({ toolName, isError }: { toolName: string; isError: boolean }, wantsChange: boolean): boolean {
  if (wantsChange && toolName === "read") return false;
  // A command that fails may still have acted. Any other failed call did nothing.
  return !isError || toolName === "bash" || toolName === "powershell";
}

/** Whether `later` takes the place of the reply that was doubted. `worked` says that the model did work in between. */
export function replacesAnswer(first: FinalReply, later: FinalReply, worked: boolean): boolean {
  const hasText = !isEmpty(later);
  if (isEmpty(first)) return later.ending !== "failed" && (worked || hasText);
  return worked && hasText && later.ending === "whole";
}
