/**
 * How surely a comment stands in for code.
 * `elision`: it says that other code is left out. `explicit`: it speaks of code, but may mean the lines below it.
 * `possible`: it might describe behaviour, so the loss must be plain. `stub`: it may mark code yet to be written.
 */
export type Wording = "elision" | "explicit" | "possible" | "stub";

const MAX_WORDS = 18;

/** Every comment that `classifyWording` accepts has one of these, so most are dismissed in a single test. */
const CUE =
  /\.\.\.|[^\0-\x7f]|rest|remain|exist|other|previous|prior|earlier|origin|old|more|chang|touch|modif|same|before|above|as.is|they w|it was|intact|ident|kept|keep|preserv|omit|omis|elid|trunc|snip|brev|short|space|shown|skip|here|todo|tbd|etc|so on|contin|placeh|simil|reprod|ditto|retain|abbrev|abridg|else|uendre|bleib|gleich|bisher|vorher|zuvor|bestehend|vorhanden|weiter|lassen|camb|igual|antes|anterior|demais|alter|mudan|avant|autre|variat|prima|esist|altr|omess|wijzig|zelfde|overig|bestaand|zmian|reszt|sama|sisa|berubah|kalan/i;

const ELLIPSIS = /\.{3}|…|。。。|・・・/;
const CODE_NOUN =
  /\b(?:code|file|implementations?|impl|logic|body|bodies|functions?|funcs?|methods?|class(?:es)?|modules?|components?|imports?|exports?|definitions?|declarations?|handlers?|helpers?|routes?|endpoints?|tests?|cases|styles?|rules|css|html|jsx|markup|template|sections?|content|contents|document|script|config|configuration|settings|fields|properties|props|members|types|interfaces|constants|variables|hooks|steps|jobs|services|targets|tables|queries|resources|dependencies|entries|lines|stuff|everything|rest|remainder)\b/;
/** The comment says where the code went, or that it is meant to be gone. */
const HONEST =
  /\b(?:moved|extracted|relocated|migrated|deleted|removed|dropped|deprecated|no longer|lives? in|now in|defined in|replaced (?:by|with)|intentionally|deliberately|on purpose)\b/;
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

// Other languages are matched on stems, after accents are stripped.
const FOREIGN_KEPT =
  /不变|不變|未变|未變|未改|未修改|[无無没沒][有需]?(?:变化|變化|改动|修改|更改)|省略|略$|同上|同前|原样|原樣|照旧|相同|変更(?:なし|無し|ありません|しない)|そのまま|同じ|同様|中略|생략|동일|그대로|변경 ?없|без изменени|без змін|не измен|не меня|как (?:раньше|прежде|было)|опущен|прежн|unverandert|bleib\w* (?:\w+ )?gleich|wie (?:bisher|vorher|zuvor|gehabt)|keine anderung|ausgelassen|weggelassen|sin cambios|sin modificar|\bigual(?:es)?(?: que antes)?$|omitid[oa]|como antes|inalterad|sem (?:alterac|mudanc)|permanece o mesmo|inchange|ne change pas|sans changement|comme avant|identique|\bomis(?:es?)?\b|invariat|come prima|omess[oi]|ongewijzigd|hetzelfde|bez zmian|degismedi|\bayn[ıi]\b|tidak berubah|tetap sama|giu nguyen|khong (?:thay )?đoi|بدون تغيير|دون تغيير|अपरिवर्तित|oforandra[dt]|u[eæ]ndret|beze zmen|neschimbat|ללא שינוי|بدون تغییر|เหมือนเดิม|παραμένει ίδι/;
const FOREIGN_REMAINDER =
  /其余|其餘|其他|其它|剩余|剩餘|剩下|原有|现有|現有|原来|以下|残り|既存|その他|以降|나머지|기존|이하|остальн|оставш|существующ|решта|\b(?:restlich|ubrig|bestehend|vorhanden|bisherig|weitere|rest de[rs]|rest van|rest[oe]\b|restante|existente|existant|esistente|demas|demais|autres|altri|overige|bestaande|reszta|pozosta|geri kalan|sisa)|con lai|باقي|بقية|बाकी|\b(?:resten|restul|zbytek)|стар(?:ый|ая|ые)|שאר|بقیه|ที่เหลือ|υπόλοιπ/;
const FOREIGN_CODE_NOUN =
  /代码|代碼|程式|函数|函式|方法|实现|逻辑|内容|部分|文件|样式|コ.?ー|関数|処理|実装|メソッ|코드|함수|메서드|부분|код|функци|метод|файл|часть|\b(?:code|codigo|codice|kod|fun[ckz]|fonction|met[h]?od|datei|archivo|arquivo|fichier|implement|logi[ckq]|conten)|الكود|कोड|\bcodul|קוד|کد|โค้ด|κώδικ/;
const FOREIGN_HONEST =
  /移[至到动動除]|删除|刪除|削除|이동|삭제|перенес|удал|verschoben|entfernt|geloscht|\bmovid|elimina|removid|deplace|supprime|spostat|rimoss|verplaatst|przeniesion/;
/** Scripts written without spaces pack a sentence into few "words". */
const MAX_UNSPACED_CHARS = 24;
/** A label such as "the remaining functions", with no verb. */
const FOREIGN_LABEL = /^(?:[^\u3040-\u9fff ]+(?: |$)){1,5}$|^.{1,10}$/;

/** Lower case, with Latin accents stripped and punctuation turned into single spaces. */
function normalize(text: string): string {
  return (
    text
      // The acronym.
      .replace(/\bREST(?= [a-z]| API)/, "HTTP")
      .toLowerCase()
      // The parts of snake_case names are not words of the sentence.
      .replace(/(?<=\w)_(?=\w)/g, "")
      .replace(/[\u00c0-\u024f\u1e00-\u1eff]/g, (letter) => letter.normalize("NFD").charAt(0))
      .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
      .trim()
  );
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
  return STUB.test(words) ? "stub" : undefined;
}

function classifyForeign(words: string): Wording | undefined {
  if (words.split(" ").length > MAX_WORDS / 2) return undefined;
  if (/[\u3040-\u9fff]/.test(words) && words.replace(/[ -~]/g, "").length > MAX_UNSPACED_CHARS) return undefined;
  const kept = FOREIGN_KEPT.test(words);
  const remainder = FOREIGN_REMAINDER.test(words);
  const code = FOREIGN_CODE_NOUN.test(words);
  if (kept && code && remainder) return "elision";
  if (kept) return code || (remainder && words.length <= MAX_UNSPACED_CHARS) ? "explicit" : "possible";
  return remainder && code && FOREIGN_LABEL.test(words) && !SENTENCE.test(words) ? "possible" : undefined;
}

/** Whether a comment opens with dots, the usual sign that something is left out. */
export function opensWithEllipsis(comment: string): boolean {
  return comment.replace(/^[\s[(（<"*_]+/, "").search(ELLIPSIS) === 0;
}

/** Judges a comment's words alone; whether anything is lost is decided elsewhere. */
export function classifyWording(comment: string): Wording | undefined {
  if (!CUE.test(comment)) return undefined;
  // A lone UPPER_CASE marker is made of words.
  const words = normalize(/^\W*[A-Z_]+\W*$/.test(comment) ? comment.replaceAll("_", " ") : comment);
  if (words.split(" ").length > MAX_WORDS)
    return LONG_ELISION.test(words) && !HONEST.test(words) ? "possible" : undefined;
  if (BREVITY.test(words)) return words.split(" ").length > MAX_WORDS / 2 ? "possible" : "elision";
  if (HONEST.test(words) || FOREIGN_HONEST.test(words)) return undefined;
  const wording = classifyEnglish(words) ?? classifyForeign(words) ?? classifyFirstClause(comment);
  if (!ELLIPSIS.test(comment)) return wording;
  if (wording) return "elision";
  if (!opensWithEllipsis(comment)) return undefined;
  if (SENTENCE.test(words)) return undefined;
  return REMAINDER.test(words) ? "elision" : "possible";
}

/** "Rest of the file is unchanged, see the original" says it in its first clause. */
function classifyFirstClause(comment: string): Wording | undefined {
  const end = comment.search(/\w(?:[,;:.] | \(| [-–—] )/);
  const wording = end === -1 ? undefined : classifyEnglish(normalize(comment.slice(0, end + 1)));
  return wording === "elision" || wording === "explicit" ? "possible" : undefined;
}
