// One incident for each guard, and how to tell that the guard did its job.
import { expect } from "vitest";
import { GOOD, LOOP } from "../packages/repetition-guard/test/support.ts";
import { obedientWriter, sampleFile } from "../packages/write-coach/test/scripted-writer.ts";

export const GUARDS = ["repetition-guard", "write-coach", "advisor-guard"];
export const WATCHER_SETTINGS = { advisorGuard: { model: "mock/watcher" } };
export const quietWatcher = () => ({ text: "Nothing to add." });
export const advise = (note, severity = "concern") => ({ name: "advise", args: { note, severity } });
export const mainRequests = ({ requests }) => requests.filter(({ model }) => model === "main");

export const LISTING = { tools: [{ name: "bash", args: { command: "ls" } }] };
const FILE = sampleFile(600);
const BLOCKER = "The migration drops the orders table without a backup.";

export const JOBS = {
  "repetition-guard": {
    models: { main: [LOOP, GOOD], watcher: quietWatcher },
    check(run) {
      expect(mainRequests(run).map(({ disconnected }) => disconnected)).toEqual([true, false]);
      expect(run.stdout).toBe(`${GOOD.text}\n`);
    },
  },
  "write-coach": {
    models: { main: obedientWriter("big.js", FILE), watcher: quietWatcher },
    check(run) {
      expect(run.files).toEqual({ "big.js": FILE });
      expect(run.stdout).toBe("Done.\n");
    },
  },
  "advisor-guard": {
    models: {
      main: [LISTING, { text: "Migration written." }, { text: "Backup added." }],
      watcher: ({ body }) =>
        JSON.stringify(body.messages).includes("Migration written.")
          ? { tools: [advise("Stop.", "blocker"), advise(BLOCKER, "blocker")] }
          : quietWatcher(),
    },
    check(run) {
      const transcript = JSON.stringify(mainRequests(run).at(-1).body.messages);
      expect(transcript.split(BLOCKER)).toHaveLength(2);
      expect(transcript).not.toContain("Stop.");
      expect(run.stdout).toBe("Migration written.\n");
    },
  },
};

/** Every non-empty subset of the guards, and each reversed. */
export const LOAD_ORDERS = [1, 2, 3, 4, 5, 6, 7]
  .map((bits) => GUARDS.filter((_name, index) => bits & (1 << index)))
  .flatMap((subset) => (subset.length > 1 ? [subset, subset.toReversed()] : [subset]));
