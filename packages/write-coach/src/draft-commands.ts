// What the user can do with a draft.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { type Draft, viewDraft } from "@pi-guards/guard-core/writes";
import type { Coach } from "./coach.ts";
import { pleaseCommit } from "./messages.ts";
import { describeDraft, NONE_OPEN, nameOf } from "./notices.ts";
import { locate } from "./target.ts";

type Action = (coach: Coach, argument: string, ctx: ExtensionContext) => Promise<string>;

/** A longer draft is shown by its start and its end. */
const VIEW_CHARS = 20_000;

async function choose({ state }: Coach, path: string, { cwd }: ExtensionContext) {
  const only = path ? (await locate(path, cwd)).key : undefined;
  const chosen = Object.entries(state.drafts).filter(([key]) => only === undefined || key === only);
  return { chosen, none: path ? `No draft is open for ${path}.` : NONE_OPEN };
}

/** Runs `act` on the draft that the path names, or on the only one. */
const onOne =
  (act: (coach: Coach, key: string, draft: Draft, ctx: ExtensionContext) => Promise<string>): Action =>
  async (coach, path, ctx) => {
    const { chosen, none } = await choose(coach, path, ctx);
    const [only, ...others] = chosen;
    if (!only) return none;
    if (others.length > 0) return `Name the file: ${chosen.map(([, draft]) => nameOf(draft)).join(", ")}.`;
    return act(coach, ...only, ctx).catch((error: Error) => `That failed, and the draft is kept: ${error.message}`);
  };

function fullText(draft: Draft): string {
  const { change } = viewDraft(draft);
  const text = "content" in change ? change.content : `${JSON.stringify(change.edits, null, 2)}\n`;
  return draft.aside ? `${text}\n[write-coach: the part below has no known place]\n${draft.aside.text}` : text;
}

export const view = onOne(async (_coach, _key, draft) => {
  const text = fullText(draft);
  const gap = `\n[${text.length - VIEW_CHARS} more characters; /write-coach save keeps them all]\n`;
  const shown = text.length > VIEW_CHARS ? text.slice(0, VIEW_CHARS / 2) + gap + text.slice(-VIEW_CHARS / 2) : text;
  return `${describeDraft(draft)}\n${shown}`;
});

export const save = onOne(async (_coach, key, draft, { cwd }) => {
  // The file's folder may not exist yet, or may be on another machine.
  let stem = key || join(cwd, "unnamed");
  for (let n = 1; ; n++) {
    const copy = `${stem}.draft${n > 1 ? n : ""}`;
    const fault = await writeFile(copy, fullText(draft), { flag: "wx" }).catch((error: NodeJS.ErrnoException) => error);
    const inProject = join(cwd, stem.split(/[\\/]/).at(-1) ?? "");
    if (!fault) return `Saved a copy of the draft as ${copy}.`;
    if (fault.code === "ENOENT" && stem !== inProject) [stem, n] = [inProject, 0];
    else if (fault.code !== "EEXIST") throw fault;
  }
});

/** Only a running tool can call `write` in sight of permission gates, so the model has to do it. */
export const commit = onOne(async ({ guard }, _key, draft) => {
  guard.pi.sendUserMessage(pleaseCommit(draft), { deliverAs: "followUp" });
  return `Asked the model to commit ${nameOf(draft)}.`;
});

export const discard: Action = async (coach, path, ctx) => {
  const { chosen, none } = await choose(coach, path, ctx);
  for (const [key] of chosen) coach.dispatch(ctx, { type: "discard", file: { key, path } });
  return chosen.map(([, draft]) => `Discarded ${describeDraft(draft)}`).join("\n") || none;
};
