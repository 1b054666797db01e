import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { type ExtensionContext, getAgentDir } from "@earendil-works/pi-coding-agent";
import { HIDDEN, type SentText } from "../see/sent-text.ts";
import { shorten } from "../text.ts";

export interface ContextFile {
  path: string;
  content: string;
}

const WATCHDOG = "WATCHDOG.md";
const MAX_FILE_BYTES = 1_000_000;

/** From the repository's root down to `directory`, or nothing outside a repository. */
function repositoryFolders(directory: string): string[] {
  if (existsSync(join(directory, ".git"))) return [directory];
  const above = dirname(directory) === directory ? [] : repositoryFolders(dirname(directory));
  return above.length > 0 ? [...above, directory] : [];
}

/** With `root`, a link that leaves it is not followed: a project could point one at any file of the user's. */
function read(path: string, root?: string): ContextFile[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > MAX_FILE_BYTES) return [];
  const real = realpathSync(path);
  if (root && !(real.startsWith(join(realpathSync(root), sep)) && /\.md$/i.test(real))) return [];
  return [{ path, content: readFileSync(path, "utf8") }];
}

/** The user's and a trusted project's rules: Pi's context files as the agent was sent them, then each WATCHDOG.md. */
export function readRules(
  ctx: ExtensionContext,
  contextFiles: readonly ContextFile[],
  sent: SentText,
  screen: (text: string) => string,
): string[] {
  const [agentDir, isTrusted] = [getAgentDir(), ctx.isProjectTrusted()];
  const [root = ctx.cwd, ...below] = repositoryFolders(ctx.cwd);
  const inProject = [root, ...below].flatMap((folder) => [join(folder, WATCHDOG), join(folder, ".pi", WATCHDOG)]);
  const watchdogs = [
    ...read(join(agentDir, WATCHDOG)),
    ...(isTrusted ? inProject.flatMap((path) => read(path, root)) : []),
  ];
  return [
    ...contextFiles
      .filter(({ path }) => isTrusted || dirname(path) === agentDir)
      .map(({ path, content }) => ({ path, content: sent.keep(content.trim()) })),
    ...watchdogs.map(({ path, content }) => ({ path, content: screen(content) })),
  ]
    .filter(({ content }) => content.trim() && content !== HIDDEN)
    .map(({ path, content }) => `${basename(path)}:\n${content.replaceAll("\r\n", "\n").trim()}`);
}

/** Shortens texts to `maxChars` in all. What a short one does not need goes to the longer ones. */
export function shareOut(texts: readonly string[], maxChars: number): string[] {
  let [left, count] = [maxChars, texts.length];
  for (const { length } of texts.toSorted((a, b) => a.length - b.length)) {
    if (length > left / count) break;
    left -= length;
    count--;
  }
  return texts.map((text) => (count > 0 ? shorten(text, left / count) : text));
}
