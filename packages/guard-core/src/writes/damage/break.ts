import { countNewlines } from "../lines.ts";
import { scanCode } from "./open-code.ts";
import { findOpenMarkup } from "./open-markup.ts";
import { type CodeSyntax, syntaxOf } from "./syntax.ts";

/** What is wrong with a file after a change. `line` is the first line that changed, counted from 1. */
export interface Break {
  fault: "open bracket" | "extra bracket" | "open string" | "open comment" | "open element" | "invalid JSON";
  line: number;
}

type Fault = Break["fault"] | undefined;

function checkJson(text: string): Fault {
  try {
    JSON.parse(text.trim());
    return undefined;
  } catch {
    return "invalid JSON";
  }
}

function checkCode(text: string, syntax: CodeSyntax): Fault {
  // The scan passes over a closer that has no opener, so it is given one opener that sound code leaves open.
  const open = scanCode(`(\n${text}\n`, syntax);
  if (open?.construct === "string") return "open string";
  if (open?.construct === "comment") return "open comment";
  if (open?.construct !== "bracket" || open.outermost !== 0) return "extra bracket";
  return open.at === 0 ? undefined : "open bracket";
}

function checkSyntax(path: string, text: string): Fault {
  const syntax = syntaxOf(path);
  if (syntax.family === "markup") {
    const open = findOpenMarkup(text.trimEnd(), syntax.html);
    return open && (open.construct === "comment" ? "open comment" : "open element");
  }
  if (syntax.family !== "code" || syntax.opaque?.test(text)) return undefined;
  // The scan passes over a quote that its line does not close, as JSX text needs. Elsewhere that is a fault.
  const mayBeJsx = syntax.regexLiterals && text.includes("</");
  const isStrict = !mayBeJsx && !syntax.multilineStrings;
  return (
    checkCode(text, syntax) ??
    (isStrict && checkCode(text, { ...syntax, multilineStrings: true }) ? "open string" : undefined)
  );
}

/** Finds whether a change broke the syntax of a file that was sound. The check is a lexer's, so it misses much. */
export function findBreak({ path, before, after }: { path: string; before: string; after: string }): Break | undefined {
  if (before === after) return undefined;
  // Some JSON files may hold comments and trailing commas, and those are only scanned.
  const isLenient = /[jt]sconfig[^/\\]*$|\.vscode/.test(path) || /(?:^|\s)\/[/*]/.test(after);
  const isStrictJson = /\.json$/i.test(path) && !isLenient && !checkJson(before);
  const check = (text: string) => (isStrictJson ? checkJson(text) : checkSyntax(path, text));
  const fault = check(after);
  if (!fault || check(before)) return undefined;
  let same = 0;
  while (before[same] === after[same]) same++;
  return { fault, line: countNewlines(after.slice(0, same)) + 1 };
}
