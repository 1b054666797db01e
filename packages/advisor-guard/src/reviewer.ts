import type { Api, Model } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { watcherFailed } from "./messages.ts";
import type { Note } from "./note.ts";
import type { Parts } from "./parts.ts";
import type { AdvisorGuard } from "./settings.ts";
import { shorten } from "./text.ts";
import type { Meter } from "./watcher/request.ts";
import type { ContextFile } from "./watcher/rules.ts";
import type { Backlog } from "./work/backlog.ts";
import type { AgentRequest } from "./work/feed.ts";
import type { Pace } from "./work/pace.ts";

/** Provider errors can be whole web pages. */
const MAX_FAILURE_CHARS = 600;
const MAX_SAID_NOTES = 5;

export interface Assignment {
  model: Model<Api>;
  agent: AgentRequest;
  backlog: Backlog;
  pace: Pace;
  isFinal: boolean;
  screen(text: string): string;
  /** Discards the review. The session may be gone, so nothing more is touched. */
  cancelled: AbortSignal;
  /** Only cuts it short. The notes made so far are kept. */
  cutShort: AbortSignal;
}

/** Carries out one review: asks the watcher, puts its notes through the gate and the judge, and hands them on. */
export function createReviewer(guard: AdvisorGuard, { admission, delivery, log, turn, stalenessOf }: Parts) {
  const { budget } = turn;
  let contextFiles: readonly ContextFile[] = [];
  /** The watcher's latest notes whatever became of them, so that it learns nothing of the gate. */
  let said: string[] = [];
  let lastFailure: string | undefined;

  guard.on("before_agent_start", ({ systemPromptOptions }) => {
    contextFiles = systemPromptOptions.contextFiles ?? [];
  });

  const meterFor = (pace: Pace): Meter => ({
    take: budget.takeRequest,
    record({ inputChars, tokens, message }) {
      if (turn.phase === "closed") return;
      pace.recordWatcher(inputChars);
      const cost = message?.usage.cost.total ?? 0;
      budget.recordTokens(tokens);
      budget.recordCost(cost);
      log.addUsage(cost, tokens);
      if (!message?.usage.totalTokens) return;
      // Pi has had this only since 1.8.
      guard.pi.appendUsage?.({
        kind: "advisor",
        provider: message.provider,
        model: message.model,
        usage: message.usage,
      });
    },
  });

  /** Warns of the first failure in a row. */
  function report(ctx: ExtensionContext, failure: string | undefined): void {
    const why = failure && shorten(failure, MAX_FAILURE_CHARS);
    if (why && !lastFailure) guard.notify(ctx, watcherFailed(why), "warning");
    lastFailure = why;
  }

  /** Resolves to whether the review got through its steps. */
  async function review(ctx: ExtensionContext, assignment: Assignment): Promise<boolean> {
    const { model, agent, backlog, pace, isFinal, screen, cancelled, cutShort } = assignment;
    const { settings } = guard;
    const userTurn = turn.number;
    budget.beginUpdate();
    const signal = AbortSignal.any([cancelled, cutShort, AbortSignal.timeout(settings.updateTimeoutMs)]);
    const { openWatcher } = await import("./watcher/watcher.ts");
    const watcher = await openWatcher(ctx, {
      model,
      agent,
      settings,
      contextFiles,
      signal,
      screen,
      meter: meterFor(pace),
    });
    const result = await watcher.review(backlog, { roomChars: pace.room(isFinal), said, isFinal });
    if (cancelled.aborted) return false;
    const { steps, failure } = result;
    pace.recordOverhead(result.overheadChars);
    said = [...new Set([...said, ...result.notes.map(({ note }) => note)])].slice(-MAX_SAID_NOTES);

    const seenAt = steps.at(-1)?.time ?? 0;
    const notes = result.notes.map((advice): Note => ({ ...advice, origin: { userTurn, isStale: () => false } }));
    const update = admission.begin(notes, { work: result.work, cancelled });
    for (const { advice, outcome } of update.decisions) {
      if (outcome === "accepted") advice.origin = { userTurn, isStale: stalenessOf(advice.note, ctx.cwd, seenAt) };
    }
    const rulings = failure ? [] : await watcher.judge(update.doubts).catch(() => []);
    if (cancelled.aborted) return false;
    const { released, isUseful } = update.end(rulings);

    budget.endUpdate(failure ? "failed" : isUseful ? "useful" : notes.length > 0 ? "noise" : "silent");
    // After a failure the same steps are offered again, but not for ever to a model that cannot do the job.
    if (!failure || (result.isUnusable && lastFailure)) backlog.pass(steps);
    // Whoever cut it short has said so.
    if (!cutShort.aborted) report(ctx, failure);
    delivery.send(released, ctx);
    return !failure;
  }

  return {
    review,
    report,
    get lastFailure() {
      return lastFailure;
    },
    forget(): void {
      said = [];
    },
  };
}
