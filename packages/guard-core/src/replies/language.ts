const JUDGED_CHARS = 4000;
/** "ok" and "go on" are typed in any conversation. */
const MIN_WORDS = 3;

function languageOf(text: string): "chinese" | "other" | undefined {
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  const han = count(/\p{Script=Han}/gu);
  // Japanese uses Han characters too, but always among kana.
  if (count(/[\p{Script=Hiragana}\p{Script=Katakana}]/gu) * 5 > han) return "other";
  const otherWords = text.split(/[\s\p{Script=Han}]+/u).filter((word) => /\p{L}/u.test(word)).length;
  if (han > otherWords) return "chinese";
  return otherWords >= MIN_WORDS ? "other" : undefined;
}

/** Whether a user's message is written in Chinese. Undefined if it is too short to tell. */
export function isChinese(message: string): boolean | undefined {
  const text = message.slice(0, JUDGED_CHARS).trim();
  // A request often stands on the line before or after a pasted log.
  const lines = [text.split("\n", 1)[0], message.slice(-JUDGED_CHARS).trim().split("\n").at(-1)];
  const language = languageOf(text);
  if (language === "chinese" || lines.some((line) => line && languageOf(line) === "chinese")) return true;
  return language && false;
}
