// Scripted models that write one file under an output limit. They know only the file and what Pi tells them.
import type { Json, ModelRequest, Reply } from "@pi-guards/pi-kit/testing";

/** 2,000 tokens, at the scripted server's four characters a token. */
export const LIMIT_CHARS = 8000;

/** Source with CJK, emoji, escapes, blank lines and repeated lines, and no final newline. */
export function sampleFile(lines: number, newline = "\r\n"): string {
  const block = (n: number) => [
    `export function label${n}(name) {`,
    `  const text = "第${n}行 \\"引用\\" 🎉 " + name;`,
    "  tick();",
    "  tick();",
    `\treturn text.replace(/\\s+/g, "👩‍💻${n}");`,
    "}",
    "",
  ];
  const blocks = Math.floor((lines - 1) / block(0).length);
  const body = Array.from({ length: blocks }, (_, n) => block(n)).flat();
  const footer = Array.from({ length: lines - body.length }, (_, n) => `// 终 ${n}`);
  return [...body, ...footer].join(newline);
}

/** The text of a request's last message, in either API style. */
export function lastText({ body }: Pick<ModelRequest, "body">): string {
  const flatten = (content: Json): string =>
    typeof content === "string"
      ? content
      : (content ?? []).map((block: Json) => block.text ?? flatten(block.content)).join("\n");
  return flatten(body.messages.at(-1).content);
}

/** One call, cut off if it passes the limit. */
export function limited(name: string, args: object, limit = LIMIT_CHARS, finish: Reply["finish"] = "length"): Reply {
  const tools = [{ name, args, cutAt: limit }];
  return JSON.stringify(args).length > limit ? { tools, finish, chunk: 64 } : { tools, chunk: 64 };
}

export interface WriterOptions {
  limit?: number;
  finish?: Reply["finish"];
  /** Lines that it needlessly repeats at each seam. */
  repeats?: number;
  contentFirst?: boolean;
}

/** Tries the whole file in one write, then does what each result says. */
export function obedientWriter(path: string, file: string, options: WriterOptions = {}) {
  const { limit, finish, repeats = 0, contentFirst = false } = options;
  const send = (name: string, head: object, content: string) =>
    limited(name, contentFirst ? { content, ...head } : { ...head, content }, limit, finish);
  return (request: ModelRequest, n: number): Reply => {
    const result = lastText(request);
    if (n === 0) return send("write", { path }, file);
    if (result.includes("if it is complete")) return limited("write_draft", { path, action: "commit" });
    const kept = /holds \d+ lines?, (\d+) characters/.exec(result)?.[1];
    const line = /Continue from line (\d+)/.exec(result)?.[1];
    if (!kept && !line) return { text: "Done." };
    const rest = line
      ? file
          .split("\n")
          .slice(Math.max(0, Number(line) - 1 - repeats))
          .join("\n")
      : file.slice(Number(kept));
    return send("write_draft", { path, action: "commit" }, rest);
  };
}

export const generatedChars = (requests: readonly ModelRequest[]) =>
  requests.reduce((sum, { totalChars }) => sum + totalChars, 0);
