import { lineStart } from "../lines.ts";
import type { OpenConstruct } from "./types.ts";

const OPENS_BLOCK =
  /^(?:(?:local )?function|class|module|def|defmodule|if|elif|else|for|while|until|unless|case)\b|(?:\bdo(?: \|[^|]*\|)?|\bthen|[{(])$/;
const CLOSES_BLOCK = /\b(?:end|fi|done|esac)\b|\}[\s;]*$|^def [^=]*\s=\s/;
const MAX_HEADER_CHARS = 300;

/**
 * For languages that close blocks with a keyword: the last unindented line opens a block, and nothing at the margin
 * closes it. `text` has no trailing whitespace.
 */
export function findOpenBlock(text: string): OpenConstruct | undefined {
  let at = lineStart(text, text.length);
  const lastLine = text.slice(at);
  while (at > 0 && /[\s#]/.test(text.charAt(at))) at = lineStart(text, at - 1);
  const header = (text.slice(at, at + MAX_HEADER_CHARS).split("\n")[0] ?? "").trimEnd();
  if (/^(?:#|--)/.test(header) || !OPENS_BLOCK.test(header) || CLOSES_BLOCK.test(header)) return undefined;
  // A closer indented by one stray space, or after other commands on its line, still closes.
  return /^ (?:end|fi|done|esac|\})|; ?(?:end|fi|done|esac|\})$/.test(lastLine)
    ? undefined
    : { construct: "block", at };
}

/** Follows Markdown code fences: given the fence open before `line`, returns the one open after it. */
export function fenceAfter(open: string | undefined, line: string): string | undefined {
  const fence = /^\s*(`{3,}|~{3,})/.exec(line)?.[1];
  if (!fence) return open;
  const info = line.trim().slice(fence.length);
  if (open) return fence.startsWith(open) && info === "" ? undefined : open;
  return info.includes("`") ? undefined : fence;
}

/** Finds a TeX environment that is never closed. One that a macro opens is closed by another. */
export function findOpenEnvironment(text: string): OpenConstruct | undefined {
  const open: number[] = [];
  for (const { 1: begins, index } of text.matchAll(/^[ \t]*(\\begin)\{|\\end\{/gm)) {
    if (begins) open.push(index);
    else open.pop();
  }
  const at = open.at(-1);
  return at === undefined ? undefined : { construct: "block", at };
}
