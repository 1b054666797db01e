// What the user can do with a draft.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createEditTool, createWriteTool, type ExtensionContext } from "@earendil-works/pi-coding-agent";
import { type Draft, viewDraft } from "@pi-guards/guard-core/writes/drafts";
import { type Coach, findDamage } from "./coach.ts";
import { damaged } from "./messages.ts";
import { describeDraft, NONE_OPEN, nameOf } from "./notices.ts";
import { isReplaced, locate, readLocal } from "./target.ts";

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

function textOf(draft: Draft): string {
  const { change } = viewDraft(draft);
  const text = "content" in change ? change.content : `${JSON.stringify(change.edits, null, 2)}\n`;
  return draft.aside ? `${text}\n[write-coach: the part below has no known place]\n${draft.aside.text}` : text;
}

export const view = onOne(async (_coach, _key, draft) => {
  const text = textOf(draft);
  const gap = `\n[${text.length - VIEW_CHARS} more characters; /write-coach save keeps them all]\n`;
  const shown = text.length > VIEW_CHARS ? text.slice(0, VIEW_CHARS / 2) + gap + text.slice(-VIEW_CHARS / 2) : text;
  return `${describeDraft(draft)}\n${shown}`;
});

export const save = onOne(async (_coach, key, draft, { cwd }) => {
  // The file's folder may not exist yet, or may be on another machine.
  let stem = key || join(cwd, "unnamed");
  for (let n = 1; ; n++) {
    const copy = `${stem}.draft${n > 1 ? n : ""}`;
    const fault = await writeFile(copy, textOf(draft), { flag: "wx" }).catch((error: NodeJS.ErrnoException) => error);
    const inProject = join(cwd, stem.split(/[\\/]/).at(-1) ?? "");
    if (!fault) return `Saved a copy of the draft as ${copy}.`;
    if (fault.code === "ENOENT" && stem !== inProject) [stem, n] = [inProject, 0];
    else if (fault.code !== "EEXIST") throw fault;
  }
});

export const commit: Action = (outer, argument, context) => {
  const named = argument.replace(/(?:^|\s)--force(?=\s|$)/, "").trim();
  return onOne(async (coach, key, draft, ctx) => {
    const { path } = draft;
    const { change } = viewDraft(draft);
    if (!ctx.isIdle()) return "Not committed: the model is still working.";
    // Only a tool can call another extension's tool.
    if (key === "" || draft.held === "shell" || isReplaced(coach.guard.pi, draft.edit ? "edit" : "write"))
      return "Only the model can commit this draft. Ask it to, or run /write-coach save.";
    const file = await readLocal({ key, path });
    const damage = await findDamage(path, change, file.text);
    const doubt =
      ((draft.end === "cut" || draft.aside) && "the draft is not finished.") ||
      (!draft.edit && file.base !== draft.base && "the file has changed since the draft began.") ||
      (damage && damaged(path, damage));
    if (doubt && named === argument) return `Not committed: ${doubt}\nAdd --force to write it as it is.`;
    if ("content" in change) await createWriteTool(ctx.cwd).execute("", { path: key, ...change });
    else await createEditTool(ctx.cwd).execute("", { path: key, edits: [...change.edits] });
    coach.dispatch(ctx, { type: "landed", file });
    return `Committed ${describeDraft(draft)}`;
  })(outer, named, context);
};

export const discard: Action = async (coach, path, ctx) => {
  const { chosen, none } = await choose(coach, path, ctx);
  for (const [key] of chosen) coach.dispatch(ctx, { type: "discard", file: { key, path } });
  return chosen.map(([, draft]) => `Discarded ${describeDraft(draft)}`).join("\n") || none;
};
