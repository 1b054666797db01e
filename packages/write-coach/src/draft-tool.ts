import { StringEnum } from "@earendil-works/pi-ai";
import type { ExtensionToolContext } from "@earendil-works/pi-coding-agent";
import { planUnrepeat } from "@pi-guards/guard-core/writes";
import { type Static, Type } from "typebox";
import { type Coach, DRAFT_TOOL } from "./coach.ts";
import { commitDraft, type Outcome, refused } from "./commit.ts";
import * as say from "./messages.ts";
import { headline } from "./notices.ts";
import type { DraftDetails } from "./render.ts";
import { adoptUnnamed, type Staged, stagePart } from "./staging.ts";
import { locate, type Target, UNNAMED } from "./target.ts";

const parameters = Type.Object({
  path: Type.String({ description: "Path of the file that the draft is for" }),
  action: StringEnum(["append", "commit", "discard"] as const),
  content: Type.Optional(Type.String({ description: "Text that follows the end of the draft" })),
});
type Params = Static<typeof parameters>;

const noDraft = (coach: Coach, { path, key }: Target) =>
  refused(coach.superseded.has(key) && say.fileChanged(path), say.noDraft(path, [...coach.drafts.open.values()]));

function discard(coach: Coach, ctx: ExtensionToolContext, target: Target, repeated: string): Outcome {
  const key = coach.drafts.open.has(target.key) ? target.key : UNNAMED.key;
  const draft = coach.drafts.open.get(key);
  if (!draft) return noDraft(coach, target);
  const step = repeated ? planUnrepeat(draft, repeated) : ({ op: "close" } as const);
  if (!step) {
    coach.reply.unread.add(key);
    return refused(say.NOT_THE_REPEAT);
  }
  const rest = coach.drafts.apply(ctx, key, step);
  if (!rest) return { state: "discarded", text: say.discarded(target.path) };
  return { state: "open", text: say.paragraphs(say.REPEAT_REMOVED, say.draftState(rest)) };
}

async function run(
  coach: Coach,
  ctx: ExtensionToolContext,
  id: string,
  target: Target,
  params: Params,
): Promise<Outcome> {
  const { action, content = "" } = params;
  const { cuts, gapped, unread } = coach.reply;
  const { key } = target;
  const cut = cuts.get(id);
  if (action === "discard") return discard(coach, ctx, target, content);
  if (target === UNNAMED && !cut) return refused(say.NEEDS_PATH);
  if (gapped.has(key) && !cut?.fromTop) return refused(say.AFTER_GAP);

  const adopted = !cut?.fromTop && (await adoptUnnamed(coach, ctx, target));
  const wasOpen = coach.drafts.open.get(key);
  if (!wasOpen && (content === "" || (!cut && action === "commit" && coach.superseded.has(key))))
    return noDraft(coach, target);
  const part = { text: content, fragment: cut?.fragment ?? "", closing: action === "commit" };
  const { draft, note }: Staged = content === "" ? { draft: wasOpen } : await stagePart(coach, ctx, target, part, cut);
  if (cut || !draft) gapped.add(key);
  const preface = say.paragraphs(cut && say.wasCutOff(cut.cause), adopted && say.ADOPTED, note);
  if (!draft) return refused(preface);
  if (action === "append") return { state: "open", text: say.paragraphs(preface, say.draftState(draft)) };
  if (unread.has(key)) return refused(preface || say.READ_FIRST, say.draftState(draft));
  const outcome = await commitDraft(coach, ctx, id, target, draft);
  return { ...outcome, text: say.paragraphs(preface, outcome.text) };
}

export function registerDraftTool(coach: Coach): void {
  coach.guard.pi.registerTool<typeof parameters, DraftDetails>({
    name: DRAFT_TOOL,
    label: DRAFT_TOOL,
    description: say.TOOL_DESCRIPTION,
    parameters,
    exposure: "model-only",
    // Parts must join in the order they were sent, and a commit must not race a write of the same file.
    executionMode: "sequential",
    async execute(id, params, _signal, _onUpdate, ctx) {
      const target = await locate(params.path, ctx.cwd);
      const { state, text } = await run(coach, ctx, id, target, params);
      const draft = coach.drafts.open.get(target.key);
      const details = {
        version: 1,
        state,
        headline: headline({ state, text }, draft, coach.reply.cuts.get(id)?.cause),
      } as const;
      return { content: [{ type: "text", text }], details, isError: state === "refused" };
    },
  });
}
