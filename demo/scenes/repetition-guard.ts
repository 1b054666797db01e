import { type PiRun, runPi, sourceOf } from "@pi-guards/pi-kit/testing";

const prompt = "Why does the build fail?";
const looping = {
  text: `The error points at the config loader.\n${"Wait, let me check the import path once more. ".repeat(900)}`,
  finish: "length" as const,
  chunk: 32,
  delayMs: 2,
};
const answer = { text: "The build fails because src/config.ts imports ./env without its .ts ending." };

const models = { main: [looping, answer] };
export const scene = { prompt, models, extensions: [sourceOf("repetition-guard")] };

const generatedChars = (run: PiRun) => run.requests.reduce((sum, request) => sum + request.sentChars, 0);

function show(label: string, run: PiRun): void {
  const printed = run.stdout.trim();
  console.log(
    `${label}: ${generatedChars(run)} characters generated in ${run.requests.length} request(s), exit ${run.code}`,
  );
  console.log(`  pi printed: ${JSON.stringify(printed.slice(0, 130))}${printed.length > 130 ? " …" : ""}`);
}

export default async function run(): Promise<void> {
  console.log(`== repetition-guard: the model loops on "${prompt}"`);
  const bare = await runPi({ prompt, models });
  show("Without the guard", bare);
  const guarded = await runPi(scene);
  show("With the guard", guarded);
  console.log(`Characters saved: ${generatedChars(bare) - generatedChars(guarded)}`);
}
