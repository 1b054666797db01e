import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

/** Parses each line of the JSON Lines files in a folder. */
export function readCorpus<Item>(directory: string, parse: (line: string) => Item): Item[] {
  const names = readdirSync(directory).filter((name) => /\.jsonl(\.gz)?$/.test(name));
  if (names.length === 0) throw new Error(`No .jsonl or .jsonl.gz file in ${directory}`);
  return names.flatMap((name) => {
    const stored = readFileSync(join(directory, name));
    const lines = String(name.endsWith(".gz") ? gunzipSync(stored) : stored).split("\n");
    return lines.flatMap((line, index) => {
      try {
        return line.trim() === "" ? [] : [parse(line)];
      } catch (error) {
        throw new Error(`${name}, line ${index + 1}: ${(error as Error).message}`);
      }
    });
  });
}
