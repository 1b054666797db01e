import type { ExtensionToolContext } from "@earendil-works/pi-coding-agent";
import { messageText } from "@pi-guards/guard-core/internal/text/message";
import { type DraftDecision, type FileRef, viewDraft } from "@pi-guards/guard-core/writes";
import { type Static, Type } from "typebox";
import { type Coach, DRAFT_TOOL, findDamage } from "./coach.ts";
import { readHistory } from "./history.ts";
import * as say from "./messages.ts";
import { headline } from "./notices.ts";
import type { DraftDetails } from "./render.ts";
import { locate, readTarget } from "./target.ts";

const parameters = Type.Object({
  path: Type.String({ description: "Path of the file that the draft is for" }),
  // Some providers refuse a union of constants.
  action: Type.Unsafe<"append" | "commit" | "discard">({ type: "string", enum: ["append", "commit", "discard"] }),
  content: Type.Optional(Type.String({ description: "The end of the draft as you were shown it, then the new text" })),
});

/** How a `write_draft` call ended. `text` is for the model. */
type Outcome = { state: DraftDetails["state"]; text: string };

function outcomeOf(coach: Coach, decision: DraftDecision, path: string, preface?: string): Outcome {
  const text = say.paragraphs(preface, say.decision(decision, path, coach.state));
  return { state: decision.action === "keep" ? "open" : "refused", text };
}

/** Writes a draft through Pi's own `write` or `edit`. The draft stays open unless that succeeds. */
async function commit(coach: Coach, ctx: ExtensionToolContext, callId: string, file: FileRef): Promise<Outcome> {
  const { path } = file;
  const draft = coach.state.drafts[file.key];
  const damage = draft && coach.isOn("damageCheck") && findDamage(file, viewDraft(draft).change);
  const decision = coach.dispatch(ctx, { type: "commit", file, harm: Boolean(damage) });
  if (decision.action !== "write" || !draft) {
    const warns = damage && decision.action === "ask" && decision.reason === "harm";
    return outcomeOf(coach, decision, path, warns ? say.damaged(path, damage, readHistory(ctx).isSeen) : undefined);
  }
  coach.committing = callId;
  const tool = draft.edit ? "edit" : "write";
  const { isError, result } = await ctx.executeTool(tool, { path, ...decision.change }).finally(() => {
    coach.committing = undefined;
  });
  coach.dispatch(ctx, isError ? { type: "lost" } : { type: "landed", file });
  // Passed on either way: other extensions may have added to it, such as a linter's findings.
  const report = messageText(result);
  if (isError) return { state: "refused", text: say.paragraphs(say.commitFailed(path), report) };
  return { state: "committed", text: say.paragraphs(say.committed(path, draft), report) };
}

async function run(coach: Coach, ctx: ExtensionToolContext, id: string, params: Static<typeof parameters>) {
  const { path, action, content = "" } = params;
  const target = await locate(path, ctx.cwd);
  if (action === "discard") {
    if (content.trim() !== "") return { state: "refused", text: say.DISCARD_TAKES_NO_CONTENT } satisfies Outcome;
    const decision = coach.dispatch(ctx, { type: "discard", file: target, keepWrite: true });
    if (decision.action === "drop") return { state: "discarded", text: say.discarded(path) } satisfies Outcome;
    return outcomeOf(coach, decision.action === "keep" ? decision : { action: "refuse", reason: "no-draft" }, path);
  }
  const cut = coach.reply.cuts.get(id);
  const onlyAdds = action === "append" && cut?.event.type !== "cut" && coach.state.drafts[target.key];
  const file = onlyAdds ? target : await readTarget(coach.guard.pi, target, ctx);
  const part = { type: "part", text: content, end: action === "commit" ? "closed" : "open" } as const;
  const decision = coach.dispatch(ctx, { ...(cut?.event ?? part), file });
  if (cut && decision.action === "keep" && decision.reason !== "known") coach.guard.tally("salvaged");
  if (action === "commit" && !coach.state.reply.halted) return commit(coach, ctx, id, file);
  return outcomeOf(coach, decision, path, cut && say.wasCutOff(cut.cause));
}

export function registerDraftTool(coach: Coach): void {
  coach.guard.pi.registerTool<typeof parameters, DraftDetails>({
    name: DRAFT_TOOL,
    label: DRAFT_TOOL,
    description: say.TOOL_DESCRIPTION,
    parameters,
    exposure: "model-only",
    // Small models often leave the path out.
    prepareArguments(args) {
      const [only, other] = Object.values(coach.state.drafts);
      return { ...(only && !other && { path: only.path }), ...(args as object) } as Static<typeof parameters>;
    },
    // Hidden but active: a cut call becomes a call of this tool, and Pi fixes a reply's tools before it arrives.
    prepareLoadout() {
      coach.isDeclared ||= Object.keys(coach.state.drafts).length > 0;
      return { hiddenDeclarations: coach.isDeclared ? [] : [DRAFT_TOOL] };
    },
    // Parts must join in the order they were sent, and a commit must not race a write of the same file.
    executionMode: "sequential",
    async execute(id, params, _signal, _onUpdate, ctx) {
      const { state, text } = await run(coach, ctx, id, params);
      const latest = state === "open" ? Object.values(coach.state.drafts).at(-1) : undefined;
      const details = { version: 1, state, headline: headline(text, latest, coach.reply.cuts.get(id)?.cause) } as const;
      return { content: [{ type: "text", text }], details, isError: state === "refused" };
    },
  });
}
