// A model that restates a note rebuilds the sentence. One that keeps the sentence and changes a word means the change.
import { type Claim, isTopic, type Word } from "./claim.ts";

/** The topics both notes have, in order, and the other words before, between and after them. */
function frameOf(claim: Claim, other: Claim): { posts: Word[]; gaps: Word[][] } {
  const posts: Word[] = [];
  const gaps: Word[][] = [[]];
  for (const word of claim.words) {
    if (claim.topics.has(word.term) && other.topics.has(word.term)) {
      posts.push(word);
      gaps.push([]);
    } else gaps.at(-1)?.push(word);
  }
  return { posts, gaps };
}

/** The stemmer also merges unrelated words, such as "generic" and "general"; inflections differ only at the end. */
function areFalseFriends(a: Word, b: Word): boolean {
  const bare = (word: Word) => word.text.replace(/(?:ie[sd]|ation|ing|ion|e[sd]|[esy])$/, "");
  const sharesStem = a.text.startsWith(a.term) && b.text.startsWith(b.term);
  return sharesStem && !bare(a).startsWith(bare(b)) && !bare(b).startsWith(bare(a));
}

/** "A verifies but B skips" does not contain "A skips", though it has those words in that order. */
function splicesClauses(later: Claim, earlier: Claim): boolean {
  const [part, whole] = [later.words.filter(isTopic), earlier.words.filter(isTopic)];
  let found = 0;
  for (const word of whole) if (word.term === part[found]?.term) found++;
  const spell = (words: Word[]) => ` ${words.map((word) => word.term).join(" ")} `;
  const isOneClause = part[0]?.clause === part.at(-1)?.clause;
  const skipsTopic = whole.some((word) => !later.terms.has(word.term));
  return found === part.length && isOneClause && skipsTopic && !spell(whole).includes(spell(part));
}

/** Whether `later` is a run of whole clauses of `earlier`, which may use the same words in its other clauses. */
export function repeatsClauses(later: Claim, earlier: Claim): boolean {
  const { length } = later.words;
  return earlier.words.some((first, start) => {
    const [last, next] = [earlier.words[start + length - 1], earlier.words[start + length]];
    if (earlier.words[start - 1]?.clause === first.clause || !last || next?.clause === last.clause) return false;
    return later.words.every((word, at) => {
      const old = earlier.words[start + at];
      return word.text === old?.text && word.isInstruction === old.isInstruction;
    });
  });
}

/** Whether `later` keeps the order of `earlier` and differs from it by a word that was chosen. */
export function isDeliberateEdit(later: Claim, earlier: Claim): boolean {
  if (splicesClauses(later, earlier)) return true;
  if (repeatsClauses(later, earlier)) return false;
  const [now, then] = [frameOf(later, earlier), frameOf(earlier, later)];
  if (now.posts.some((post, at) => post.term !== then.posts[at]?.term)) return false;
  if (now.posts.some((post, at) => areFalseFriends(post, then.posts[at] as Word))) return true;

  const [first, last] = [then.posts[0], then.posts[now.posts.length - 1]];
  const lastGap = now.posts.length;
  const edits = now.gaps.flatMap((gap, at) => {
    // Whole clauses may be left off either end.
    const old = (then.gaps[at] ?? []).filter((word) => {
      const isOutside =
        at === 0 ? word.clause < (first?.clause ?? 0) : at === lastGap && word.clause > (last?.clause ?? 0);
      return !isOutside || gap.length > 0;
    });
    const added = gap.filter((word) => !old.some((other) => other.term === word.term));
    const removed = old.filter((word) => !gap.some((other) => other.term === word.term));
    return added.length + removed.length > 0 ? [{ added, removed }] : [];
  });
  const changed = edits.flatMap(({ added, removed }) => [...added, ...removed]);
  if (edits.some(({ added }) => added.some(isTopic))) return true;
  if (changed.some(isTopic) && edits.every(({ added }) => added.length === 0)) return true;
  if (changed.some((word) => /^(?:or|only|unless|until|或|只)$/.test(word.text))) return true;

  const keepsMood = now.posts.every((post, at) => post.isInstruction === then.posts[at]?.isInstruction);
  const negations = changed.filter((word) => word.role === "not");
  // "Is true" against "should be true".
  if (!keepsMood) return negations.length === 0 && changed.every((word) => word.role === "link");
  if (negations.length > 0 && !negations.some((word) => /^(?:missing|absent|un)$/.test(word.text))) return true;
  const [edit] = edits;
  if (!edit || edits.length > 1 || negations.length > 0) return negations.length % 2 === 1;
  if (edit.added.length > 0 && edit.removed.length > 0) return true;
  return changed.some((word) => word.role !== "link" && word.role !== "conjunction" && word.role !== "remedy");
}
