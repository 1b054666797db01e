import { lintSource } from "@secretlint/core";
import { secretLintProfiler } from "@secretlint/profiler";
import { rules } from "@secretlint/secretlint-rule-preset-recommend";

const MASK = "[masked]";

/** Secretlint knows vendors' exact formats. These are credentials by their place or prefix. The group is masked. */
const BY_PLACE = [
  /(?:secret|token|passw(?:or)?d|api[_-]?key|access[_-]?key|private[_-]?key)(?:[_-]?key)?["']?[ \t]{0,3}[:=][ \t]{0,3}["']([^"'\s][^"'\n]{5,})["']/dgi,
  /(?:_PASS|_KEY)["']?[ \t]{0,3}[:=][ \t]{0,3}["']([^"'\s$][^"'\n]{5,})["']/dg,
  /(?:SECRET|TOKEN|PASSW(?:OR)?D|_PASS|_KEY)(?:=|: )([^\s"'$]\S{5,})/dg,
  /(?:secret|token|passw(?:or)?d|(?:api|access)[_-]?key)(?:=|: | = )((?=[\w+/-]{0,40}\d)[\w+/=-]{8,})(?![\w(.])/dgi,
  /(?:--(?:password|token|api-key)[= ]|\bcurl [^\n]{0,200}?(?:-u|--user) ["']?[\w.@-]{1,64}:)([^\s"'$<-][^\s"']{5,})/dg,
  /:\/\/[^\s:/@]{0,64}:([^\s/@$]{3,256})@/dg,
  /\b(?:Bearer|Basic|[Aa]uthorization: [Tt]oken) ((?=[\w.+/-]{0,40}\d)[\w.+/=-]{12,})/dg,
  /(?<![\w-])(eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]+)/dg,
  /(?<![\w-])((?:(?:sk|gsk|xai|hf)[-_]|AIza)(?=[\w-]{0,60}\d)[\w-]{20,})/dg,
  // Also when the output was cut before the key's last line.
  /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:\s|\\[rn])+[\w+/=]{16,}(?:(?:\s|\\[rn])+[\w+/=]{16,})*(?:\s[\w+/]*=+)?)/dg,
];

// It would keep a record of every call.
secretLintProfiler.setEnabled(false);

const config = {
  rules: rules
    // That rule lets a comment in the text switch the others off.
    .filter(({ meta }) => !meta.id.endsWith("filter-comments"))
    .map((rule) => ({ id: rule.meta.id, rule, options: { enableIDScanRule: true } })),
} as Parameters<typeof lintSource>[0]["options"]["config"];

export async function maskCredentials(text: string): Promise<string> {
  const source = { content: text, filePath: "transcript.txt", ext: ".txt", contentType: "text" as const };
  const { messages } = await lintSource({ source, options: { config, noPhysicFilePath: true } });
  const placed = BY_PLACE.flatMap((pattern) =>
    [...text.matchAll(pattern)].flatMap(({ indices }) => indices?.slice(1) ?? []),
  );
  const ranges = [...messages.map(({ range }) => range), ...placed].filter((range) => range !== undefined);
  let [masked, at] = ["", 0];
  for (const [start, end] of ranges.sort(([a], [b]) => a - b)) {
    if (start >= at) masked += text.slice(at, start) + MASK;
    at = Math.max(at, end);
  }
  return masked + text.slice(at);
}
