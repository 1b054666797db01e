const PIECE_CHARS = 12;
/** The cut of a repetition falls within this many characters of the same place. */
const SEARCHED_CHARS = 6000;

const wording = (text: string) => text.replace(/\d+/g, "0").replace(/\s+/g, " ");

/** Whether most of `sample` is near the end of an earlier text that was cut, numbers and spacing aside. */
export function isSameLoop(sample: string, earlierText: string): boolean {
  const earlier = wording(earlierText.slice(-SEARCHED_CHARS));
  const pieces = wording(sample).match(new RegExp(`.{1,${PIECE_CHARS}}`, "g")) ?? [];
  return pieces.filter((piece) => earlier.includes(piece)).length > pieces.length / 2;
}
