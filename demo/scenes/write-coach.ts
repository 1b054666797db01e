import { type PiRun, runPi, sourceOf } from "@pi-guards/pi-kit/testing";
import {
  generatedChars,
  lastText,
  limited,
  obedientWriter,
  sampleFile,
} from "../../packages/write-coach/test/scripted-writer.ts";

const path = "labels.js";
const prompt = `Write ${path}.`;
const file = sampleFile(3000);
/** Pi would let the model resend for ever. */
const TRIES = 12;

export const scene = { prompt, models: { main: obedientWriter(path, file) }, extensions: [sourceOf("write-coach")] };

function show(label: string, { files, requests }: PiRun): void {
  const cost = generatedChars(requests) / JSON.stringify({ path, content: file }).length;
  const outcome = files[path] === file ? "is on disk, byte for byte" : files[path] ? "is damaged" : "was never written";
  console.log(
    `${label}: ${path} ${outcome}; ${requests.length} requests, ${cost.toFixed(2)}x the characters of one uncut call`,
  );
  const told = requests[1] ? lastText(requests[1]) : "";
  console.log("  after the first cut, the model was told:");
  for (const line of told.split(/\r?\n/)) console.log(`    ${line}`);
}

export default async function run(): Promise<void> {
  console.log("== write-coach: a 3,000-line file meets a 2,000-token output limit");
  const resends = Array.from({ length: TRIES }, () => limited("write", { path, content: file }));
  show("Without the coach", await runPi({ prompt, models: { main: [...resends, { text: "I give up." }] } }));
  show("With the coach", await runPi(scene));
}
