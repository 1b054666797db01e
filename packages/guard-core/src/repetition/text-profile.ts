/** Character counts of an excerpt. Scripts are told apart by code ranges, which is fast and close enough. */
export interface TextProfile {
  /** Everything but whitespace. */
  ink: number;
  spaces: number;
  digits: number;
  cjk: number;
  /** Letters of any script but Chinese, Japanese and Korean. */
  letters: number;
  /** Letters in words of two letters or more. */
  inWords: number;
  /** Letters in such words that are not names: they have no capital, or follow the end of a sentence. */
  inPlainWords: number;
}

const isCapital = (code: number) => code >= 0x41 && code <= 0x5a;
const isLetter = (code: number) => isCapital(code & ~0x20) || (code >= 0xc0 && code < 0x2000);
const endsSentence = (code: number) => code === 0x2e || code === 0x21 || code === 0x3f;
const isCjk = (code: number) => (code >= 0x3040 && code <= 0x9fff) || (code >= 0xac00 && code <= 0xd7af);

export function profileText(text: string): TextProfile {
  const profile = { ink: 0, spaces: 0, digits: 0, cjk: 0, letters: 0, inWords: 0, inPlainWords: 0 };
  let afterSentence = false;
  for (let at = 0; at < text.length; ) {
    const start = at;
    const code = text.charCodeAt(at++);
    if (code === 0x20) profile.spaces++;
    if (code <= 0x20) continue;
    if (isLetter(code)) {
      while (at < text.length && isLetter(text.charCodeAt(at))) at++;
      const letters = at - start;
      profile.letters += letters;
      if (letters > 1) {
        profile.inWords += letters;
        if (!isCapital(code) || afterSentence) profile.inPlainWords += letters;
      }
    } else if (code >= 0x30 && code <= 0x39) profile.digits++;
    else if (isCjk(code)) profile.cjk++;
    afterSentence = endsSentence(code);
    profile.ink += at - start;
  }
  return profile;
}
