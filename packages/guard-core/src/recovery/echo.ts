/** About three words: long enough not to match by chance. */
const RUN_CHARS = 16;
/** A passage of ours that is this long appears in a real answer only by copying. */
const TELLING_CHARS = 40;
/** Two words of ours, such as "complete answer", match by chance. */
const MIN_RUNS = 4;
/** Longer text is an echo only if it holds all that we said. */
const MAX_ECHO_CHARS = 2000;

const plain = (text: string) =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

/** A Han character says as much as four letters. */
const isTelling = (own: string) => own.replace(/\p{Script=Han}/gu, "....").length >= TELLING_CHARS;

/** Whether a reply hands our own words back: a whole passage of them, or little else. */
export function isEcho(reply: string, ownWords: readonly string[]): boolean {
  const ours = plain(ownWords.join(" "));
  if (!ours) return false;
  const text = plain(reply);
  if (reply.length > MAX_ECHO_CHARS)
    return ours.length >= 2 * RUN_CHARS && ownWords.every((own) => text.includes(plain(own)));
  if (ownWords.map(plain).some((own) => text === own || (isTelling(own) && text.includes(own)))) return true;
  let copied = 0;
  for (let at = 0; at + RUN_CHARS <= text.length; at++) if (ours.includes(text.slice(at, at + RUN_CHARS))) copied++;
  return copied >= Math.min(MIN_RUNS, Math.max(1, text.length - RUN_CHARS + 1)) && copied * 3 > text.length - RUN_CHARS;
}
