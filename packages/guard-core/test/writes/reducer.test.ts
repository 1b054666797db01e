import { describe, expect, it } from "vitest";
import { NO_DRAFTS, reduceDrafts, viewDraft } from "../../src/writes/index.ts";
import { createRandom, MODELS, realFiles, runTrial, runTrials } from "./trials.ts";

const file = { key: "/a", path: "a", base: "absent", exists: false };
const unnamed = { key: "", path: "" };
const rows = (from, to) => Array.from({ length: to - from + 1 }, (_, n) => `${from + n}: row of the table\n`).join("");
const cut = (content, to = file) => ({ type: "cut", file: to, change: { content }, end: "cut" });
const call = (content, objection?) => ({ type: "call", file, change: { content }, objection });
const part = (text, end = "closed", to = file) => ({ type: "part", file: to, text, end });
const commit = (fields = {}, harm = false) => ({ type: "commit", file: { ...file, ...fields }, harm });
const REPLY = { type: "reply" };

function freeze(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

/** Plays the events on frozen state. `said` has each action or reason, and `written` the last change to make. */
function play(...events) {
  let [state, written] = [NO_DRAFTS, undefined];
  const said = events.map((event) => {
    const { state: next, decision } = reduceDrafts(freeze(state), event, { maxDraftChars: 5000 });
    state = next;
    written = decision.change ? (decision.change.content ?? decision.change.edits) : written;
    return decision.reason ?? decision.action;
  });
  return { state, said, written };
}

/** Plays the events. Until the file is written, the model then sends `whole` from the anchor on, twice at most. */
function finish(whole, ...events) {
  for (let tries = 0; tries < 2 && play(...events).written === undefined; tries++)
    events.push(part(whole.slice(viewDraft(play(...events).state.drafts["/a"]).anchor.offset)), commit());
  return play(...events).written;
}

describe("in a file that repeats itself", () => {
  const map = (period) => Array.from({ length: 30 }, (_, n) => `#${(n % period ? "." : "#").repeat(28)}#\n`).join("");
  const steps = (count) => Array.from({ length: count }, (_, n) => `    step_number(${n}, "go")\n`).join("");
  const files = [
    ...[1, 2, 5, 8].map(map),
    `<table>\n${`  <tr>\n${"    <td></td>\n".repeat(4)}  </tr>\n`.repeat(10)}</table>\n`,
    `def main():\n    start()\n${steps(14).repeat(2)}    done()\n`,
  ];

  it.each(["honest", "starts at the cut line", "resumes at the cut character", "sends the rest through write"])(
    "a model that is cut anywhere and %s gets the exact file",
    (model) => {
      const random = createRandom(3);
      for (const file of files)
        for (let at = 32; at < file.length; at += 3)
          expect(runTrial(model, file, "", random, at).written, `${at}`).toBe(file);
    },
  );
});

describe("on real files", () => {
  const files = realFiles(300);

  it("an honest model is almost never asked, and generates the file about once", () => {
    const { trials, right, questions, cuts, generated } = runTrials("honest", files, 500, 1);
    expect(right).toBe(trials);
    expect(questions / cuts).toBeLessThan(0.02);
    expect(generated).toBeLessThan(1.1);
  });

  it.each(Object.keys(MODELS).slice(1))("a model that %s writes no wrong file that shows any sign of it", (model) => {
    const { trials, right, untouched, wrong } = runTrials(model, files, 300, 2);
    expect(wrong).toBe(0);
    expect(model === "gives up" ? untouched : right).toBeGreaterThan(0.9 * trials);
  });
});

describe("a seam", () => {
  it.each([1, 2, 3, 4, 6])("does not lose a block of %i lines that truly comes twice", (size) => {
    const block = Array.from({ length: size }, (_, n) => `    step(${n})\n`).join("");
    const head = `def test():\n    open()\n${block}`;
    for (const arrived of ["", "  ", "    ste"]) {
      const whole = `${head}${block}    done()\n`;
      expect(finish(whole, cut(head + arrived), part(`${block}    done()\n`), commit())).toBe(whole);
    }
  });

  it.each([1, 2, 8, 20, 200])("does not miscount equal lines, with %i before the seam", (count) => {
    const [head, rest] = ["0, 0, 0, 0, 0\n".repeat(count), `${"0, 0, 0, 0, 0\n".repeat(50)}end\n`];
    for (const first of [part(head, "open"), cut(`table:\n${head}0, 0`)]) {
      const whole = first.text ? head + rest : `table:\n${head}${rest}`;
      expect(finish(whole, first, part(rest), commit())).toBe(whole);
      expect(finish(whole, first)).toBe(whole);
    }
  });

  it("does not take a part from the cut character for a repeat of the similar line above", () => {
    const head = `${rows(1, 5)}log: connecting to example.org over a secure line\nlog: conn`;
    expect(play(cut(head), part("ecting to example.org over a secure line\nlog: connected\n")).said[1]).toBe("seam");
  });

  it("asks about a part that fits the anchor and an earlier copy of it, however often it is sent", () => {
    const block = rows(1, 40);
    const [open, rest] = [cut(`${block}key one\n${block}key`), part(`${rows(37, 40)}key one\n${block}key two\n`)];
    expect(play(open, rest, rest).said.slice(1)).toEqual(["seam", "seam"]);
    for (const keys of [
      ["one", "two"],
      ["one", "one", "two"],
    ]) {
      const whole = keys.map((key) => `${block}key ${key}\n`).join("");
      expect(finish(whole, open, rest)).toBe(whole);
    }
  });

  it("does not ask a model that begins with the anchor among equal lines", () => {
    const whole = `table:\n${"0, 0, 0, 0, 0\n".repeat(200)}end\n`;
    const open = cut(whole.slice(0, 1000));
    const { offset } = viewDraft(play(open).state.drafts["/a"]).anchor;
    expect(play(open, part(whole.slice(offset)), commit()).written).toBe(whole);
  });

  it("commits nothing while a part is set aside", () => {
    const events = [part(rows(1, 9).trim(), "open"), part(rows(13, 60)), commit()];
    expect(play(...events).said).toEqual(["added", "seam", "seam"]);
    expect(finish(rows(1, 60), ...events)).toBe(rows(1, 60));
  });

  it.each(["open", "closed"])("does not add a part that ends in a call's tags, and is %s", (end) => {
    const events = [cut(`${rows(1, 9)}10:`), part(`${rows(6, 20)}</parameter>\n</invoke>`, end)];
    expect(play(...events).said[1]).toBe("tags");
    expect(finish(rows(1, 20), ...events)).toBe(rows(1, 20));
    expect(play(part("a\n</content>", "open")).said).toEqual(["tags"]);
    const feed = `<content>\n${rows(1, 30)}</content>`;
    expect(finish(feed, cut(feed.slice(0, 400)))).toBe(feed);
  });

  it("follows a line break that the model chose, but not a part that stops inside a line", () => {
    expect(play(part("A=1\n", "open"), part("B=2\n"), commit()).written).toBe("A=1\nB=2\n");
    expect(play(part("A=1", "open"), part("B=2"), commit()).written).toBeUndefined();
  });

  it("restores the carriage returns that a model cannot see", () => {
    const crlf = (text) => text.replaceAll("\n", "\r\n");
    for (const from of [1, 5, 9])
      expect(play(cut(`${crlf(rows(1, 8))}9: row`), part(rows(from, 20)), commit()).written).toBe(crlf(rows(1, 20)));
    expect(play(cut(`${crlf(rows(1, 3))}4:`), part(rows(1, 9)), commit()).written).toBe(crlf(rows(1, 9)));
  });

  it("does not add the content of a commit twice when it is tried again", () => {
    expect(play(cut("a\nb"), part("b\nc\n"), part("b\nc\n"), commit()).written).toBe("a\nb\nc\n");
  });
});

describe("a commit", () => {
  const whole = call(rows(1, 9), { doubt: true, harm: false });

  it("of a cut draft is never confirmed by insisting, nor by a copy of the anchor alone", () => {
    expect(play(cut(rows(1, 3)), commit(), commit(), commit()).written).toBeUndefined();
    const copy = [REPLY, part(rows(1, 3))];
    expect(play(cut(rows(1, 3)), ...copy, ...copy).state.reply.halted).toBe(true);
    expect(play(cut(rows(1, 3)), ...copy, REPLY, commit()).written).toBe(rows(1, 3));
  });

  it("is refused over a changed file, and asked about once over an unseen one or when it does harm", () => {
    expect(play(whole, commit({ base: "x" }), commit({ base: "x" })).said).toEqual(["held", "changed", "changed"]);
    expect(play(whole, commit({ base: undefined }), commit({ base: undefined })).said).toEqual([
      "held",
      "unseen",
      "write",
    ]);
    expect(play(whole, commit({}, true), commit({}, true)).said).toEqual(["held", "harm", "write"]);
  });

  it("is the only way to confirm a harmful write, and not by repeating the commit that earned the warning", () => {
    const harmful = call(rows(1, 9), { doubt: false, harm: true });
    expect(play(harmful, harmful, harmful).said).toEqual(["held", "held", "held"]);
    expect(play(harmful, commit({}, true)).written).toBe(rows(1, 9));
    const last = [part(rows(1, 9)), commit({}, true)];
    expect(play(cut(rows(1, 3)), ...last, ...last, ...last).written).toBeUndefined();
    expect(play(cut(rows(1, 3)), ...last, commit({}, true)).written).toBe(rows(1, 9));
  });

  it("does not put a corrected file after the held one", () => {
    const events = [call(`${rows(1, 3)}...\n`, { doubt: false, harm: true }), part(rows(1, 9))];
    expect(play(...events, commit()).written).toBeUndefined();
    expect(play(...events, { type: "discard", file, keepWrite: true }, commit()).written).toBe(rows(1, 9));
  });

  it("never takes a later part for a whole file", () => {
    expect(play(part("tail\n")).said).toEqual(["no-draft"]);
    expect(play(cut(rows(1, 3)), REPLY, { type: "landed", file }, part("tail\n", "open")).said.at(-1)).toBe("no-draft");
  });

  it("never makes a file of a remainder that came under the wrong path", () => {
    const other = { ...file, key: "/b", path: "b" };
    const sent = (text) => play(cut(`${rows(1, 8)}9: row`, other), part(text, "open"), commit()).written;
    expect([rows(5, 20), rows(9, 20), "new\n"].map(sent)).toEqual([undefined, undefined, "new\n"]);
  });

  it("leaves text past the size limit out, and the draft as it was", () => {
    const { said, state } = play(cut(rows(1, 3)), part(rows(1, 300)));
    expect([said.at(-1), viewDraft(state.drafts["/a"]).lines]).toEqual(["too-large", 3]);
  });
});

describe("a write while a draft is open", () => {
  const open = cut(`${rows(1, 20)}21:`);

  it.each([
    ["starts over", rows(1, 30), "write"],
    ["starts over under a new heading", `Table\n${rows(1, 30)}`, "write"],
    ["begins with the anchor", rows(17, 30), "taken-as-rest"],
    ["begins at the cut line", rows(21, 30), "whole-or-rest"],
    ["begins near the top", rows(2, 9), "whole-or-rest"],
  ])("that %s", (_name, content, outcome) => {
    expect(play(open, call(content)).said.at(-1)).toBe(outcome);
  });

  it("does not start over if it leaves out a first line that has no word", () => {
    expect(play(cut(`/****\n${rows(1, 1)}`), call(rows(1, 9))).written).toBeUndefined();
  });

  it("that turns out to be a new file need not be sent again", () => {
    const answer = { type: "discard", file, keepWrite: true };
    expect(play(open, call("other\n"), answer, commit()).written).toBe("other\n");
    expect(play(open, call("other\n"), { type: "discard", file }).state.drafts).toEqual({});
  });

  it("may be the rest of text that was cut before its path, until the user's next message", () => {
    const pathless = cut(rows(1, 20), unnamed);
    for (const rest of [call(rows(21, 30)), call(rows(22, 30).slice(5)), cut(rows(21, 30))])
      expect(play(pathless, rest).said.at(-1)).toBe("unnamed");
    expect(play(pathless, call(rows(1, 30))).written).toBe(rows(1, 30));
    expect(play(pathless, { type: "user-message" }, call("other\n")).written).toBe("other\n");
  });

  it("gives text that was cut before its path only to a file whose part continues it", () => {
    const pathless = cut(`${rows(1, 20)}21:`, unnamed);
    expect(play(pathless, part("21: another file\n"), commit()).written).toBeUndefined();
    const { written, state } = play(pathless, part(rows(17, 30)), commit());
    expect([written, Object.keys(state.drafts)]).toEqual([rows(1, 30), ["/a"]]);
    expect(Object.keys(play(pathless, call("")).state.drafts)).toEqual([""]);
  });
});

it("never adds a draft's replacements to another edit", () => {
  const [one, two] = ["one", "two"].map((oldText) => ({ oldText, newText: `${oldText}!` }));
  const cutEdit = { type: "cut", file, change: { edits: [one] }, end: "cut" };
  expect(play(cutEdit, { type: "call", file, change: { edits: [two] } }).written).toEqual([two]);
});

describe("stalls", () => {
  const stalls = (...replies) => play(...replies.flatMap((events) => [events, REPLY].flat())).state.stalls;
  const lost = { type: "lost" };

  it("count the replies in a row that add nothing", () => {
    expect(stalls(lost, lost)).toBe(2);
    expect(stalls(lost, lost, cut(rows(1, 5)), cut(rows(1, 4)), part("elsewhere"))).toBe(2);
    expect(stalls(cut(rows(1, 5)), cut(rows(1, 4)), cut(rows(1, 6)))).toBe(0);
  });

  it("stop a fourth cut reply, and give whole calls two more tries", () => {
    const next = (count, writes) =>
      play(...Array(count).fill([REPLY, lost]).flat(), { type: "reply", writes }).said.at(-1);
    expect([next(2, "cut"), next(3, "cut"), next(4, "whole"), next(5, "whole"), next(9)]).toEqual([
      "none",
      "stop",
      "none",
      "stop",
      "none",
    ]);
  });

  it("end when a file lands, the user writes, or the model moves on", () => {
    expect(stalls(lost, lost, { type: "landed", file })).toBe(0);
    expect(stalls(lost, lost, { type: "user-message" })).toBe(0);
    expect([stalls(lost, lost, [], []), stalls(lost, lost, [], [], [])]).toEqual([2, 0]);
  });
});
