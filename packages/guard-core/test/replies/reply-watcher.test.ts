import { describe, expect, it } from "vitest";
import { createReplyWatcher } from "../../src/index.ts";
import {
  DOUBT,
  freshProse,
  INTRO,
  numbered,
  RESOLUTIONS,
  salad,
  shuffled,
  sourceFile,
  word,
} from "../fixtures/streams.ts";

const CARD = '<li class="card">\n  <img src="blank.png" alt="">\n  <p class="title">Loading</p>\n</li>\n';
const json = (content) => JSON.stringify({ path: "a", content });

function watch(channel, text, options) {
  const watcher = createReplyWatcher(options);
  const finding = watcher.push({ index: 0, channel, toolName: "write" }, channel === "tool" ? json(text) : text);
  return { watcher, cut: finding?.level === "loop" ? finding : undefined };
}

/** What an adapter stores of a cut. */
function stored({ signal, channel, onset, at, sample, repeats }) {
  return { earlierCuts: [{ signal, channel, onset, at, sample, repeats }] };
}

describe("after an earlier cut", () => {
  it("treats thinking and answers as before", () => {
    const options = stored(watch("thinking", DOUBT.repeat(99)).cut);
    expect(watch("thinking", freshProse(80).repeat(99), options).cut).toEqual(
      watch("thinking", freshProse(80).repeat(99)).cut,
    );
    expect(watch("thinking", freshProse(900) + DOUBT.repeat(2) + freshProse(900, 2), options).cut).toBeUndefined();
    expect(watch("text", DOUBT.repeat(99), options).cut).toEqual(watch("text", DOUBT.repeat(99)).cut);
  });

  it.each([
    ["equal cards", (chars) => "".padEnd(chars, CARD)],
    ["stock sentences", (chars) => shuffled(RESOLUTIONS, chars / 27, " ")],
    ["random words", salad],
  ])("lets a file of %s end by itself when it is sent again, up to a point", (_name, file) => {
    const options = stored(watch("tool", file(25_000)).cut);
    expect(watch("tool", file(25_000), options).cut).toBeUndefined();
    expect(watch("tool", file(90_000), options).cut.at).toBeLessThan(45_000);
  });

  it("gives no such room to answers or thinking, or after a cut elsewhere", () => {
    const afterFile = stored(watch("tool", CARD.repeat(200)).cut);
    expect(watch("text", CARD.repeat(200), afterFile).cut.at).toBeLessThan(2000);
    expect(watch("thinking", CARD.repeat(200), afterFile).cut.at).toBeLessThan(2000);
    expect(watch("tool", CARD.repeat(200), stored(watch("text", CARD.repeat(200)).cut)).cut.at).toBeLessThan(7000);
  });
});

describe("at the output limit", () => {
  function atLimit(channel, text, options) {
    const { watcher, cut } = watch(channel, text, options);
    expect(cut).toBeUndefined();
    return watcher.reachedLimit();
  }

  it("finds a short list of one item", () => {
    const finding = atLimit(
      "text",
      numbered(120, (n) => `${n}. A spare fuse`),
    );
    expect(finding).toMatchObject({ level: "loop", signal: "counting", channel: "text", blockIndex: 0 });
    expect(Math.abs(finding.repeats - 120)).toBeLessThan(5);
    expect(finding.onset).toBeLessThan(50);
  });

  it.each([
    ["a few copies of a sentence", "thinking", INTRO + DOUBT.repeat(9)],
    ["a stutter in a very short reply", "text", `Sure: ${"and so ".repeat(60)}`],
    ["a very short list of one item", "text", numbered(26, (n) => `${n}. A spare fuse`)],
    ["an endless number", "text", `${INTRO}1${",000".repeat(300)}`],
    ["shuffled sentences", "text", shuffled(RESOLUTIONS, 80, " ")],
    ["one new word each round", "text", numbered(40, (n) => `Then the same rule holds for ${word(n)} as well.`)],
    ["unrelated words", "text", salad(2000)],
    ["a file well into a loop", "tool", DOUBT.repeat(50)],
  ])("finds %s", (_name, channel, text) => {
    expect(atLimit(channel, text)?.level).toBe("loop");
  });

  it.each([
    ["nothing", "text", ""],
    ["prose", "text", freshProse(9000)],
    ["prose that left a loop behind", "thinking", DOUBT.repeat(12) + freshProse(900)],
    ["a final draft", "thinking", freshProse(3000) + freshProse(3000).slice(0, 2900)],
    ["code", "text", sourceFile(60)],
    ["a grid", "text", `[${"0, ".repeat(20)}0],\n`.repeat(20)],
    ["a list of numbered items", "text", numbered(300, (n) => `${n}. Item ${n}`)],
    ["a file with some equal cards", "tool", CARD.repeat(25)],
    [
      "a file of numbered tests",
      "tool",
      numbered(300, (n) => `it("case ${n}", () => {\n  expect(run()).toBe(true);\n});`),
    ],
  ])("leaves %s alone", (_name, channel, text) => {
    expect(atLimit(channel, text)).toBeUndefined();
  });

  it("leaves alone what was asked for, and judges only the last block", () => {
    expect(atLimit("text", DOUBT.repeat(12), { request: "Repeat that 50 times." })).toBeUndefined();
    const { watcher } = watch("thinking", DOUBT.repeat(12));
    watcher.push({ index: 1, channel: "text" }, freshProse(900));
    expect(watcher.reachedLimit()).toBeUndefined();
    expect(createReplyWatcher().reachedLimit()).toBeUndefined();
  });
});

describe("calls made over and over", () => {
  function send(commands, options) {
    const watcher = createReplyWatcher(options);
    for (const [index, command] of commands.entries()) {
      const finding = watcher.push({ index, channel: "tool", toolName: "bash" }, JSON.stringify({ command }));
      if (finding) return { watcher, finding, sent: index };
    }
    return { watcher };
  }
  const times = (count, batch) => Array(count).fill(batch).flat();

  it.each([
    ["one call", ["ls"], 16],
    ["a batch", ["a", "b", "c", "d", "e", "f"], 21],
    ["a large call", [freshProse(3000)], 4],
  ])("cuts %s promptly, and points at the first copy", (_name, batch, most) => {
    const { finding, sent } = send(["pwd", ...times(99, batch)]);
    expect(finding).toMatchObject({ signal: "repeated-call", blockIndex: 1 + batch.length });
    expect(finding.repeats).toBe(Math.ceil((sent - 1) / batch.length));
    expect(sent).toBeLessThanOrEqual(1 + most);
  });

  it("spares a test after each edit, a batch sent three times, and calls that were asked for", () => {
    expect(send(numbered(30, (n) => `edit ${n}\ntest`).split("\n")).finding).toBeUndefined();
    expect(send(times(3, numbered(30, word).split("\n"))).finding).toBeUndefined();
    expect(send(times(25, ["roll"]), { request: "Run roll 25 times." }).finding).toBeUndefined();
    expect(send(times(40, ["roll"]), { request: "Run roll 25 times." }).finding).toBeDefined();
  });

  it("keeps new calls that come after an innocent copy", () => {
    expect(send(["test", "edit 1", "test", "edit 2", ...times(99, ["test"])]).finding.blockIndex).toBe(4);
  });

  it("cuts one call that returns without end between new ones", () => {
    expect(send(numbered(200, (n) => `echo ${n}\ntest`).split("\n")).finding.blockIndex).toBe(3);
  });

  it("finds fewer copies at the output limit", () => {
    expect(send(times(8, ["ls"])).watcher.reachedLimit()).toMatchObject({ signal: "repeated-call", blockIndex: 1 });
    expect(send(times(3, ["ls"])).watcher.reachedLimit()).toBeUndefined();
  });

  it("does not take calls that stream side by side for copies", () => {
    const watcher = createReplyWatcher();
    const findings = Array.from({ length: 40 }, (_, index) =>
      watcher.push({ index, channel: "tool", toolName: "read" }, '{"path":'),
    );
    expect(findings.find(Boolean)).toBeUndefined();
  });
});

describe("huge arguments", () => {
  const healthy = numbered(100_000, (n) => `export const v${n} = ${n};`);

  it.each([1000, 5_000_000])("are kept whole, and a loop deep in them is found, with deltas of %i", (size) => {
    const text = json(healthy + DOUBT.repeat(20_000));
    const watcher = createReplyWatcher();
    let cut;
    for (let at = 0; at < text.length; at += size) {
      const finding = watcher.push({ index: 0, channel: "tool", toolName: "write" }, text.slice(at, at + size));
      if (finding?.level === "loop") cut ??= finding;
    }
    expect(watcher.argumentsOf(0) === text).toBe(true);
    expect(cut.onset).toBeLessThanOrEqual(text.indexOf(DOUBT) + DOUBT.length);
    expect(text.slice(cut.at - 200, cut.at)).toContain(cut.sample);
  });
});
