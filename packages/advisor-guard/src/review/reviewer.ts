import type { Api, Model } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { createAdviceGate, WATCHER_LIMITS } from "@pi-guards/guard-core/advice";
import type { Pace } from "@pi-guards/guard-core/internal/budget/pace";
import { messageText } from "@pi-guards/guard-core/internal/text/message";
import type { Gate } from "../gate/index.ts";
import type { Log } from "../log.ts";
import { failures, watcherFailed } from "../messages.ts";
import { ADVISE_TOOL, adviceFrom } from "../note.ts";
import type { Work } from "../see/index.ts";
import { screenFor } from "../see/session.ts";
import type { AdvisorGuard } from "../settings.ts";
import { charsIn, shorten } from "../text.ts";
import type { UserTurn } from "../user-turn.ts";
import { digestOf } from "./digest.ts";
import { judge } from "./judge.ts";
import { adviseTool, reviewText, STATES, watcherPrompt } from "./prompts.ts";
import { type Ask, type Reply, requestReply } from "./request.ts";
import { type Route, routeFor } from "./route.ts";
import { type ContextFile, readRules, shareOut } from "./rules.ts";

/** Provider errors can be whole web pages. */
const MAX_FAILURE_CHARS = 600;
const MAX_SAID_NOTES = 5;
const MAX_SAID_CHARS = 200;
/** For a reply that reports no usage, as a cut one does. */
const CHARS_PER_TOKEN = 4;

export interface Assignment extends Work {
  model: Model<Api>;
  pace: Pace;
  isFinal: boolean;
  /** Discards the review. The session may be gone, so nothing more is touched. */
  cancelled: AbortSignal;
  /** Ends the review, but keeps the notes made so far. */
  cutShort: AbortSignal;
}

/** Why a reply that arrived is no review, if so. Prose that says nothing, such as "LGTM", is a clean review. */
function faultOf({ message, calls }: Reply, notes: number, extraFiller: string[]): string | undefined {
  if (message?.stopReason === "length") return failures.length;
  if (notes > 0) return undefined;
  if (calls.length > 0) return failures.noNote;
  const note = messageText(message ?? {});
  // A small model with nothing to say echoes the last line that it read.
  const gate = createAdviceGate({ extraFiller: [...extraFiller, ...Object.values(STATES)] });
  return gate.submit({ note, severity: "nit" }).outcome === "dropped" ? undefined : failures.prose(note);
}

/** Carries out one review at a time: asks the watcher, and hands its notes to `admit`. */
export function createReviewer(guard: AdvisorGuard, turn: UserTurn, log: Log, admit: Gate["admit"]) {
  const { budget } = turn;
  const { settings } = guard;
  let contextFiles: readonly ContextFile[] = [];
  /** The watcher's latest notes whatever became of them, so that it learns nothing of the gate. */
  let said: string[] = [];
  let lastFailure: string | undefined;

  guard.on("before_agent_start", ({ systemPromptOptions }) => {
    contextFiles = systemPromptOptions.contextFiles ?? [];
  });

  /** Every request is checked against the budget, and then booked. */
  function askerFor(ctx: ExtensionContext, route: Route, pace: Pace, signal: AbortSignal): Ask {
    return async (setting, content, maxTokens = route.outputTokens) => {
      if (signal.aborted || !budget.takeRequest()) return { calls: [], failure: failures.timeout };
      const context = { ...setting, messages: [{ role: "user" as const, content, timestamp: Date.now() }] };
      const options = { signal, maxTokens: Math.min(maxTokens, route.outputTokens) };
      const reply = await requestReply(ctx, route, context, options);
      if (turn.phase === "closed") return reply;
      const { usage, provider = "", model = "", content: output } = reply.message ?? {};
      const tokens = usage?.totalTokens || Math.ceil(charsIn([context, output]) / CHARS_PER_TOKEN);
      pace.chars.watcher += charsIn(context);
      log.addUsage(usage?.cost.total ?? 0, tokens);
      guard.tally(usage?.totalTokens ? "tokens" : "estimatedTokens", tokens);
      // Pi has had this only since 1.8.
      if (usage?.totalTokens) guard.pi.appendUsage?.({ kind: "advisor", provider, model, usage });
      return reply;
    };
  }

  /** Warns of the first failure in a row. */
  function report(ctx: ExtensionContext, failure: string | undefined): void {
    const why = failure && shorten(failure, MAX_FAILURE_CHARS);
    if (why && !lastFailure) guard.notify(ctx, watcherFailed(why), "warning");
    lastFailure = why;
  }

  /** Resolves to whether the review got through its steps. */
  async function review(ctx: ExtensionContext, assignment: Assignment): Promise<boolean> {
    const { model, backlog, request, pace, isFinal, cancelled, cutShort } = assignment;
    const wakesIn = turn.number;
    const signal = AbortSignal.any([cancelled, cutShort, AbortSignal.timeout(settings.updateTimeoutMs)]);
    budget.beginUpdate();
    const route = await routeFor(ctx, model, request, settings);
    const ask = askerFor(ctx, route, pace, signal);
    const screen = screenFor(ctx, request);
    const clean = (text: string) => route.mask(screen(text));

    const rules = await Promise.all(readRules(ctx, contextFiles, request.sent, screen).map(route.mask));
    const systemPrompt = watcherPrompt(shareOut(rules, route.inputChars / 4), settings.priorities);
    const recent = await Promise.all(said.map(async (note) => shorten(await clean(note), MAX_SAID_CHARS)));
    const maxRecapChars = route.inputChars / 8;
    const left = Math.max(maxRecapChars, route.inputChars - maxRecapChars - charsIn([systemPrompt, recent]));
    const maxUpdateChars = Math.min(WATCHER_LIMITS.maxUpdateChars, left);
    const limits = { roomChars: pace.room(isFinal), maxUpdateChars, maxRecapChars, isFinal };
    const { steps, update, recap, work } = await digestOf(backlog, limits, route.mask);
    const last = steps.at(-1);
    // The run may have ended while this review was being prepared.
    const hasFinished = (isFinal || last?.items[0]?.tag === "answer") && last === backlog.steps.at(-1);
    const text = reviewText(recap, recent, update, hasFinished);
    pace.chars.overhead = systemPrompt.length + text.length - update.length;

    const reply = await ask({ systemPrompt, tools: [adviseTool] }, text);
    if (cancelled.aborted) return false;
    // This tool is only for notes, so a lone `message` is one too.
    const notes = reply.calls
      .flatMap((call) => (call.name === ADVISE_TOOL && adviceFrom({ severity: "concern", ...call.arguments })) || [])
      .map((advice) => ({ ...advice, wakesIn }));
    const failure = reply.failure ?? faultOf(reply, notes.length, settings.extraFiller);
    said = [...new Set([...said, ...notes.map(({ note }) => note)])].slice(-MAX_SAID_NOTES);
    // After a failure the steps are offered again, but only once to a model whose replies cannot be used.
    if (!failure || (!reply.failure && lastFailure)) for (const step of steps) step.isReviewed = true;
    // Whoever cut it short has told the user.
    if (!cutShort.aborted) report(ctx, failure);

    const isUseful = await admit(
      {
        notes,
        work,
        cancelled,
        stalenessOf: (note) => assignment.stalenessOf(note, ctx.cwd, last?.time ?? 0),
        judge: (doubts) => judge(failure ? [] : doubts, ask, { clean, thinks: model.reasoning }).catch(() => new Map()),
      },
      ctx,
    );
    if (cancelled.aborted) return false;
    budget.endUpdate(failure ? "failed" : isUseful ? "useful" : notes.length > 0 ? "noise" : "silent");
    return !failure;
  }

  return { review, report, lastFailure: () => lastFailure, forget: () => void said.splice(0) };
}
