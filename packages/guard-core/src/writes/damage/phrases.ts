/**
 * How surely a comment stands in for code.
 * `elision`: it says that other code is left out. `explicit`: it speaks of code, but may mean the lines below it.
 * `possible`: it might describe behaviour, so the loss must be plain.
 */
export type Wording = "elision" | "explicit" | "possible";

const MAX_WORDS = 18;

/** Every comment that `classifyWording` accepts has one of these, so most are dismissed in a single test. */
const CUE =
  /\.\.\.|[^\0-\x7f]|rest|remain|exist|other|previous|prior|earlier|origin|old|more|chang|touch|modif|same|before|above|as.is|they w|it was|intact|ident|kept|keep|preserv|omit|omis|elid|trunc|snip|brev|short|space|shown|skip|here|todo|tbd|etc|so on|contin|placeh|simil|reprod|ditto|retain|abbrev|abridg|else|reszt|zbytek|sisa|^\s*[[(<]/i;

const ELLIPSIS = /\.{3}|…|。。。|・・・/;
/** Not "Loading...". */
const TRAILS_OFF = /(?<!^\s*\w+ing)(?:\.{3}|…|。。。)\W*$/;
const BRACKETED = /^[\s*_]*(?:\[[^[\]]+\]|[(（][^()]+[)）]|<\p{L}[\p{L} ]+ \p{L}+>)[\s*_]*$/u;
const CODE_NOUN =
  /\b(?:code|file|implementations?|impl|logic|body|bodies|functions?|funcs?|methods?|class(?:es)?|modules?|components?|imports?|exports?|definitions?|declarations?|handlers?|helpers?|routes?|endpoints?|tests?|cases|styles?|rules|css|html|jsx|markup|template|sections?|content|contents|document|script|config|configuration|settings|fields|properties|props|members|types|interfaces|constants|variables|hooks|steps|jobs|services|targets|tables|queries|resources|dependencies|entries|lines|stuff|everything|rest|remainder)\b/;
/** The comment says where the code went, or that it is meant to be gone. */
const HONEST =
  /\b(?:moved|extracted|relocated|migrated|deleted|removed|dropped|deprecated|obsolete|no longer|lives? in|now in|defined in|replaced (?:by|with)|intentionally|deliberately|on purpose)\b/;
const BREVITY = /\bfor (?:brevity|space|length)\b|\bto (?:save space|keep (?:\w+ ){1,2}short)\b/;
/** A clause ends at the end of the comment, or with a pointer to where the code is. */
const CLOSING =
  /(?: (?:here|below|above|follows?|as (?:before|is|needed)|(?:from|in|to) (?:here(?: on| down)?|before|(?:the |this )?(?:original|previous|old|existing|rest of the|last)?(?: ?(?:file|version|code|section|function|method|class|part|implementation))?)|(?:below|after|beyond) (?:this (?:line|point)|here)))*$/;
const KEPT =
  /\b(?:unchanged|untouched|unmodified|not (?:changed|modified|shown|reproduced)|no (?:other |further )?changes?(?: needed| required| made)?|(?:remains?|stays?|is|are|exactly) (?:the )?(?:same|identical)|nothing (?:else )?(?:has )?change[ds]|same|as (?:before|previously|above|is|it (?:was|is)|they (?:were|are))|(?:same as|identical to|as in|as) (?:the )?(?:original|previous|existing|old|earlier|before)(?: \w+)?|same (?:pattern|way)|similar(?:ly)?|intact|kept|retained|preserved|abbreviated|abridged|omitted|elided|truncated|snip(?:ped)?)$/;
const KEPT_FIRST =
  /^(?:(?:etc|and so on|continued|everything else (?:stays|remains))$|keep all (?:of )?the code|unchanged|omitted|(?:omitting|skipping) (?:the )?(?:rest|unchanged)|elided|truncated(?! to)|snip|same as before|no changes (?:to|in)|(?:same|similar(?:ly)?|and so on) for|ditto|(?:i )?(?:did|have) ?n.?t (?:change|touch)(?:d|ed)? (?:the )?(?:other|rest|remaining)|see (?:the )?(?:original|previous|old) (?:file|version|code) for the (?:rest|remaining|other))\b/;
/** In a long comment only the whole statement is telling. */
const LONG_ELISION =
  /^(?:note )?(?:the |all )?(?:rest of (?:the|this) (?:file|code|class|module|implementation)|(?:remaining|other) (?:code|functions|methods))\b.*\b(?:(?:remains?|stays?|is|are) (?:exactly )?(?:unchanged|the same|identical)|omitted)\b/;
const REMAINDER =
  /^(?:(?:todo|note|and|plus|then|keep|retain|preserve|leave|insert|add|paste|copy|include|put|restore|continue with|all|of|the|your|my|\d+) )*(?:rest|remainder|remaining|existing|other|previous|prior|earlier|original|old|more|same|everything else)\b/;
const PLACE = /\b(?:go(?:es)? here|here|continues?|follows?|remains?|stays?|etc|and so on)$/;
/** Words that turn a label for absent code into a sentence about behaviour. */
const SENTENCE =
  /\b(?:is|are|was|were|will|can|may|must|should|if|when|unless|because|so|that|which|than|only|not|uses?|expects?|needs?|assumes?|relies|depends?|runs?)\b/;
const STUB =
  /^(?:todo|tbd|placeholder|(?:todo )?(?:(?:re)?implement(?: me| this| later)?|fill (?:this )?in)|(?:todo )?(?:\w+ ){0,3}(?:implementation|code|logic|body|content)(?: goes)? here|(?:\w+ ){2,}go here)$/;

/** "The rest", as most languages in Latin script begin it. */
const REST_STEM = /^(?:\S+ )?(?:rest(?:o|e|en|ul|ante|liche?r?| de[rs]| van)|reszta|zbytek|sisa)\b/;
/** A comment that names a file says where the code went. */
const NAMES_FILE = /\w\.[a-z]{1,4}\b/;
/** In other languages, only a label this short can be taken for a stand-in. Unspaced scripts count by character. */
const MAX_LABEL_WORDS = 7;
const MAX_UNSPACED_CHARS = 12;

/** Lower case, with punctuation turned into single spaces. The acronym REST is no remainder. */
function normalize(text: string): string {
  const lower = text.replace(/\bREST(?= [a-z]| API)/, "HTTP").toLowerCase();
  return lower.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim();
}

function classifyEnglish(words: string): Wording | undefined {
  const clause = words.replace(CLOSING, "");
  const kept = KEPT.exec(words) ?? KEPT.exec(clause);
  if (kept && !/\b(?:must|should|if|when|unless|because|return(?:s|ed)?|otherwise|while|whether|so)\b/.test(words)) {
    if (REMAINDER.test(words) && CODE_NOUN.test(words)) return "elision";
    if (words.split(" ").length > MAX_WORDS / 2) return undefined;
    if (kept.index === 0 || CODE_NOUN.test(words)) return "explicit";
    // "Order is preserved" is a promise about behaviour.
    return /\b(?:is|are) (?:kept|preserved|retained)$/.test(words) && !REMAINDER.test(words) ? undefined : "possible";
  }
  if (REMAINDER.test(words) && !SENTENCE.test(words)) {
    const namesCode = CODE_NOUN.test(clause.split(" ").at(-1) ?? "");
    if (PLACE.test(words)) return CODE_NOUN.test(words) ? "elision" : "possible";
    // "Other helpers" may as well be a heading over code that is there.
    if (namesCode) return /\b(?:rest|remainder|existing|keep|retain|original)\b/.test(words) ? "explicit" : "possible";
    if (/^(?:the )?rest of\b|^keep\b/.test(words)) return "possible";
  }
  if (KEPT_FIRST.test(words) && !/\b(?:is|are|if|when)\b/.test(words)) return "possible";
  return STUB.test(words) ? "possible" : undefined;
}

/** Whether a comment is a short label in another language than English. Its words are not understood. */
function isForeignLabel(comment: string, words: string): boolean {
  const unspaced = words.match(/[\u3040-\u9fff]/g)?.length ?? 0;
  if (words.split(" ").length > MAX_LABEL_WORDS || unspaced > MAX_UNSPACED_CHARS) return false;
  return !NAMES_FILE.test(comment) && (/(?![\0-\x7f])\p{L}/u.test(comment) || REST_STEM.test(words));
}

export const saysWhereCodeWent = (comment: string) => HONEST.test(comment.toLowerCase());

/** Whether a comment opens with dots, the usual sign that something is left out. */
export function opensWithEllipsis(comment: string): boolean {
  return comment.replace(/^[\s[(（<"*_]+/, "").search(ELLIPSIS) === 0;
}

/** Judges a comment's words alone; whether anything is lost is decided elsewhere. */
export function classifyWording(comment: string): Wording | undefined {
  if (!CUE.test(comment)) return undefined;
  const words = normalize(comment);
  if (words.split(" ").length > MAX_WORDS)
    return LONG_ELISION.test(words) && !HONEST.test(words) ? "possible" : undefined;
  if (BREVITY.test(words)) return words.split(" ").length > MAX_WORDS / 2 ? "possible" : "elision";
  if (HONEST.test(words)) return undefined;
  const wording = classifyEnglish(words) ?? classifyFirstClause(comment);
  if (wording) return ELLIPSIS.test(comment) ? "elision" : wording;
  if (opensWithEllipsis(comment))
    return REMAINDER.test(words) || isForeignLabel(comment, words) ? "elision" : "possible";
  const marked = TRAILS_OFF.test(comment) || BRACKETED.test(comment);
  return (marked && !SENTENCE.test(words)) || isForeignLabel(comment, words) ? "possible" : undefined;
}

/** "Rest of the file is unchanged, see the original" says it in its first clause. */
function classifyFirstClause(comment: string): Wording | undefined {
  const end = comment.search(/\w(?:[,;:.] | \(| [-–—] )/);
  const wording = end === -1 ? undefined : classifyEnglish(normalize(comment.slice(0, end + 1)));
  return wording === "elision" || wording === "explicit" ? "possible" : undefined;
}
