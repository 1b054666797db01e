/** A file that a shell command fills from a here-document. */
export interface Heredoc {
  path: string;
  content: string;
  append: boolean;
  /** The shell would change the text, so `content` is not exactly what it writes. */
  expands: boolean;
  /** The closing word came. Without it bash writes whatever there is. */
  closed: boolean;
}

const WORD = String.raw`(?:'([^']+)'|"([^"$\x60\\]+)"|([^\s'"$\x60\\<>|;&*?()]+))(?=[\s<]|$)`;
const OPERATOR = /(?<!<)<<(-?)\s*(['"\\]?)([A-Za-z_][\w.-]*)['"]?/;
const WRITES_FILE = new RegExp(
  String.raw`^(?:cat\s*>(>?)\|?|(?:cat\s*\|\s*)?tee( -a)?\s)\s*${WORD}(?:\s*>\s*/dev/null)?(?:\s+(?:#|\|\|).*)?$`,
);
const CHANGES_FOLDER = new RegExp(`^cd ${WORD}$`);
/** No plain command line is longer, which bounds the patterns' work. */
const MAX_LINE_CHARS = 2000;

const within = (folder: string, path: string) => (/^(?:[/~]|\w:)/.test(path) || !folder ? path : `${folder}/${path}`);

/** Finds each plain `cat > file <<EOF` or `tee file <<EOF`. After a `cd` that it cannot follow, it finds no more. */
export function findHeredocs(command: string): Heredoc[] {
  const found: Heredoc[] = [];
  const lines = command.includes("<<") ? command.split("\n") : [];
  let folder = "";
  for (let index = 0; index < lines.length; index++) {
    for (const step of lines[index]?.slice(0, MAX_LINE_CHARS).split(/&&|;/) ?? []) {
      if (/(?:^|[\s(])(?:cd|pushd|ssh|docker)\s/.test(step) && !OPERATOR.test(step)) {
        const inner = CHANGES_FOLDER.exec(step.trim())?.slice(1).find(Boolean);
        if (!inner) return found;
        folder = within(folder, inner);
      }
      const [operator, stripsTabs, quote, tag] = OPERATOR.exec(step) ?? [];
      if (!operator) continue;
      let content = "";
      let closed = false;
      while (!closed && ++index < lines.length) {
        const line = lines[index]?.replace(stripsTabs ? /^\t+/ : /^/, "");
        closed = line === tag;
        if (!closed && (line || index < lines.length - 1)) content += `${line}\n`;
      }
      const [, doubled, appends, ...word] = WRITES_FILE.exec(step.replace(operator, "").trim()) ?? [];
      const path = word.find(Boolean);
      const expands = !quote && /[$`\\]/.test(content);
      if (!path) continue;
      const next = { path: within(folder, path), content, append: Boolean(doubled || appends), expands, closed };
      // A file written in several parts is judged as a whole.
      const first = next.append ? found.findLast((earlier) => earlier.path === next.path) : undefined;
      if (first) Object.assign(first, { content: first.content + content, expands: first.expands || expands, closed });
      else found.push(next);
    }
  }
  return found;
}
