/** Just enough of a language to tell its brackets from those in its strings and comments. */
export interface CodeSyntax {
  family: "code";
  slashComments?: boolean;
  hashComments?: boolean;
  dashComments?: boolean;
  blockComments?: boolean;
  /** `'` holds one character, or is no quote at all: a lifetime, a digit separator. */
  charLiterals?: boolean;
  multilineStrings?: boolean;
  tripleQuotes?: "escaped" | "raw";
  backticks?: "template" | "raw";
  regexLiterals?: boolean;
  /** The language's own raw string form. */
  rawStrings?: "rust" | "cpp" | "csharp";
  /** The scan is exact, so indentation need not confirm it. */
  exact?: boolean;
  /** A last line that needs more to follow. */
  dangling?: RegExp;
  /** Syntax the scan cannot follow; a text that has it is not judged. */
  opaque?: RegExp;
}

export type Syntax =
  | CodeSyntax
  | { family: "markup"; html: boolean }
  | { family: "keywords"; cutLine?: RegExp }
  | { family: "yaml"; cutLine: RegExp }
  | { family: "prose"; fences: boolean }
  | { family: "tex" }
  | { family: "unknown"; cutLine?: RegExp };

// Where no scan follows the strings, a last line that matches `cutLine` is plainly unfinished by itself.
const SHELL_CUT_LINE = /^[^"'#]*(?:"[^"]*"[^"'#]*)*(?:[ =]"[\w$][^"]*|\s(?:\\|&&|\|\|?))$/;
const YAML_CUT_LINE = /^\s*(?:- )?[\w.-]+: (?:"[^"]*|'[^']*|\[[^\]]*|\{[^}]*)$|^\s*- "[^"]*$/;

/** In these languages a file ends on a semicolon or a bracket, unless its last line is a directive. */
const OPEN_STATEMENT = /^(?!\s*#).*[\w=.,:&|+]$|^\s*@/;

function cLike(extra: Partial<CodeSyntax>): CodeSyntax {
  return { family: "code", slashComments: true, blockComments: true, dangling: /(?:=>?|&&|\|\||\s\+)$/, ...extra };
}

/** Picks the syntax by file extension. */
export function syntaxOf(path: string): Syntax {
  const extension = path.slice(path.lastIndexOf(".") + 1).toLowerCase();
  const is = (extensions: string) => extensions.split(" ").includes(extension);
  if (is("js jsx mjs cjs ts tsx mts cts")) {
    const dangling =
      /(?:=>?|&&|\|\||\s[+?]|,|[A-Za-z)\]]\.|(?<!\bas |[\w$.#])(?:const|let|var|function|export|import|await|new))$/;
    return cLike({ backticks: "template", regexLiterals: true, dangling });
  }
  if (is("json jsonc json5 jsonl ndjson ipynb webmanifest")) return cLike({ exact: true });
  if (is("py pyi")) {
    return {
      family: "code",
      hashComments: true,
      tripleQuotes: "escaped",
      dangling:
        /(?:[:=\\]|\s(?:\+|and|or|in))$|^\s*(?:@|(?:async )?def |class )[^:]*$|^\s*from [\w.]*(?: i\w*)?$|^\s+(?!(?:pass|return|break|continue|raise|yield)$)\w+$/,
    };
  }
  if (is("toml")) return { family: "code", hashComments: true, tripleQuotes: "raw", dangling: /=$|^[\w.-]+$/ };
  if (is("graphql gql")) return { family: "code", hashComments: true, tripleQuotes: "raw" };
  if (is("go")) return cLike({ charLiterals: true, backticks: "raw" });
  if (is("rs"))
    return cLike({ charLiterals: true, multilineStrings: true, rawStrings: "rust", dangling: OPEN_STATEMENT });
  if (is("c h cc cpp cxx hpp hh cu mm"))
    return cLike({ charLiterals: true, rawStrings: "cpp", dangling: /^(?!\s*#).*(?:[a-z=,:&|+*])$/ });
  if (is("cs"))
    return cLike({ charLiterals: true, tripleQuotes: "raw", rawStrings: "csharp", dangling: OPEN_STATEMENT });
  if (is("java")) return cLike({ charLiterals: true, tripleQuotes: "escaped", dangling: OPEN_STATEMENT });
  if (is("swift zig")) return cLike({ charLiterals: true, tripleQuotes: "escaped" });
  if (is("kt kts scala")) return cLike({ charLiterals: true, tripleQuotes: "raw" });
  if (is("dart groovy gradle proto sol")) return cLike({ tripleQuotes: "escaped" });
  if (is("php")) return cLike({ hashComments: true, multilineStrings: true, opaque: /\?>|<<<|^(?!\s*<\?php)/ });
  if (is("tf hcl")) return cLike({ hashComments: true, opaque: /<</ });
  if (is("css")) return { family: "code", blockComments: true, dangling: /[\w,:-]$/ };
  if (is("scss less")) return cLike({ dangling: /[\w,:-]$/ });
  if (is("r")) return { family: "code", hashComments: true, multilineStrings: true, backticks: "raw" };
  if (is("sql")) {
    const dangling = /(?:[,=]|\b(?:select|from|where|and|or|join|by|set|values|into))$/i;
    return { family: "code", dashComments: true, blockComments: true, dangling };
  }
  if (is("html htm vue svelte")) return { family: "markup", html: true };
  if (is("xml svg xhtml xsd xsl xaml plist csproj")) return { family: "markup", html: false };
  if (is("sh bash zsh")) return { family: "keywords", cutLine: SHELL_CUT_LINE };
  if (is("yml yaml")) return { family: "yaml", cutLine: YAML_CUT_LINE };
  if (/(?:^|[\\/.])dockerfile$/i.test(path.slice(-11))) return { family: "unknown", cutLine: SHELL_CUT_LINE };
  if (is("rb rake lua ex exs jl")) return { family: "keywords" };
  if (is("md mdx markdown")) return { family: "prose", fences: true };
  if (is("txt rst adoc")) return { family: "prose", fences: false };
  if (is("tex")) return { family: "tex" };
  return { family: "unknown" };
}
