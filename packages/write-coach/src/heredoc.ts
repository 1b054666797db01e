/** A command that does nothing but put a here-document's text, unchanged, into a file. */
export interface Heredoc {
  path: string;
  content: string;
  append: boolean;
  /** The closing word came. Without it bash writes whatever there is. */
  closed: boolean;
}

/** A word that the shell takes as it stands. */
const WORD = String.raw`(?:'([^']+)'|"([^"$\x60\\]+)"|([^\s'"$\x60\\<>|;&*?(){}[\]]+))(?=[\s<;&|)]|$)`;
const OPERATOR = /(?<!<)<<(-?)\s*(['"\\]?)([A-Za-z_][\w.-]*)['"]?/;
const ONLY_WRITES = new RegExp(
  String.raw`^(?:cat\s*>(>?)\|?|(?:cat\s*\|\s*)?tee( -a)?\s)\s*${WORD}(?:\s*>\s*/dev/null)?(?:\s+#.*)?$`,
);
const TARGET = new RegExp(String.raw`(?:>\|?|\btee(?: -a)? )\s*${WORD}`, "g");
const FOLDER = new RegExp(String.raw`\bcd ${WORD}`);
/** No plain command line is longer, which bounds the patterns' work. */
const MAX_LINE_CHARS = 2000;
/** Each file is read twice. */
const MAX_TARGETS = 16;

/** Reads a command that is one `cat > file <<EOF` or `tee file <<EOF` and no more, so that a `write` can stand for it. */
export function readHeredoc(command: string): Heredoc | undefined {
  const [first = "", ...rest] = command.includes("<<") ? command.trim().split("\n") : [];
  const [operator = "", stripsTabs, quote, tag] = (first.length <= MAX_LINE_CHARS && OPERATOR.exec(first)) || [];
  const [, doubled, appends, ...word] = (operator && ONLY_WRITES.exec(first.replace(operator, "").trim())) || [];
  const path = word.find(Boolean);
  const lines = stripsTabs ? rest.map((line) => line.replace(/^\t+/, "")) : rest;
  const end = lines.indexOf(tag ?? "");
  if (!path || first.endsWith("\r") || (end !== -1 && end < lines.length - 1)) return undefined;
  const content = [...(end === -1 ? lines : lines.slice(0, end)), ""].join("\n");
  const expands = !quote && /[$`\\]/.test(content);
  return expands ? undefined : { path, content, append: Boolean(doubled || appends), closed: end !== -1 };
}

/** The files that a command's here-documents may go to. A wrong guess is harmless, since that file will not change. */
export function heredocTargets(command: string): string[] {
  const paths = new Set<string>();
  let folder: string | undefined;
  for (const line of command.includes("<<") ? command.split("\n") : []) {
    if (line.length > MAX_LINE_CHARS) continue;
    folder = FOLDER.exec(line)?.slice(1).find(Boolean) ?? folder;
    for (const match of OPERATOR.test(line) ? line.matchAll(TARGET) : []) {
      const path = match.slice(1).find(Boolean) ?? "";
      paths.add(path).add(folder ? `${folder}/${path}` : path);
    }
  }
  return [...paths].slice(0, MAX_TARGETS);
}
