/** About three words: long enough not to match by chance. */
const RUN_CHARS = 16;
/** A passage of ours that is this long appears in a real answer only by copying. */
const TELLING_CHARS = 40;
/** Text beyond this is more than an echo of a few sentences. */
const MAX_ECHO_CHARS = 2000;

const plain = (text: string) =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

/** Whether a reply hands our own words back: a whole passage of them, or little else. */
export function isEcho(reply: string, ownWords: readonly string[]): boolean {
  const ours = plain(ownWords.join(" "));
  if (!ours || reply.length > MAX_ECHO_CHARS) return false;
  const text = plain(reply);
  if (ownWords.map(plain).some((own) => text === own || (own.length >= TELLING_CHARS && text.includes(own))))
    return true;
  let copied = 0;
  for (let at = 0; at + RUN_CHARS <= text.length; at++) if (ours.includes(text.slice(at, at + RUN_CHARS))) copied++;
  return copied > 0 && copied * 3 > text.length - RUN_CHARS;
}
