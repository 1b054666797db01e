// The one place that decides what follows a reply. Pi's adapter and the wrappers only carry that out.
import { isChinese } from "../replies/language.ts";
import { createReplyWatcher, type ReplyBlock, type ReplyFinding } from "../replies/reply-watcher.ts";
import { isEcho } from "./echo.ts";
import { climb, type Rung, withoutStep } from "./ladder.ts";
import { isSameLoop } from "./same-loop.ts";
import { refusedKnobs, SAMPLING_KNOBS, type SamplingKnob } from "./sampling.ts";
import { findServerLoop } from "./server-loop.ts";
import { findStall } from "./stalls.ts";
import type {
  Attempt,
  EndContext,
  Failure,
  Recovery,
  RecoveryDecision,
  RecoveryOptions,
  RecoveryRequest,
  ReplyEnd,
} from "./types.ts";
import { wordingFor } from "./wording.ts";

/** With another model's attempt, a hopeless run ends within five requests. */
export const DEFAULT_RETRIES = 3;

/** What has been tried since the last progress. */
interface Climb {
  spent: number;
  cuts: ReplyFinding[];
  /** The text of the last answer that was cut, and whether it looped as the one before it did. */
  answer?: { text: string; cameBack: boolean };
  thoughtLess: number;
  sent: Set<string>;
  /** Whether a stall was asked about, and whether calls followed that brought nothing new. */
  stall?: "asked" | "idle-calls";
}

/** The retry that is under way. */
interface Pending {
  rung: Rung;
  attempt: Attempt;
  ownWords: string[];
  /** What the last error seemed to refuse. It is confirmed if this attempt, sent without that, gets a reply. */
  refusal?: RecoveryDecision["refusal"];
}

const newClimb = (): Climb => ({
  spent: 0,
  cuts: [],
  thoughtLess: 0,
  sent: new Set([JSON.stringify({ correction: "" })]),
});

/** Decides what follows each reply. Use a new one for each user message. */
export function createRecovery(options: RecoveryOptions = {}): Recovery {
  const retries = () => options.retries ?? DEFAULT_RETRIES;
  if (!Number.isInteger(retries()) || retries() < 0)
    throw new RangeError(`retries must be a whole number, not ${retries()}`);
  let state = newClimb();
  let pending: Pending | undefined;
  let hasFallenBack = false;
  /** Set once repetition that was given room has ended by itself. The model may show it again. */
  let repetitionIsMeant = false;
  /** A file may be sent again some steps later, so these outlast progress. */
  let cutCall: ReplyFinding | undefined;
  /** Counts give-ups since the last call that succeeded. Each new failure is progress, and would refill the retries. */
  let timesGivenUp = 0;

  function knobsFor({ model = "", refused = [] }: RecoveryRequest): SamplingKnob[] {
    if (options.loosenSampling === false) return [];
    // Gemini refuses penalties behind any API.
    return SAMPLING_KNOBS.filter(
      (knob) => !refused.includes(knob) && (knob === "temperature" || !/gemini/i.test(model)),
    );
  }

  function retry(rung: Rung, failure = rung.failure): RecoveryDecision {
    const { attempt, ownWords } = climb(rung, options);
    // The thinking level is left out of the comparison, since a model may have none.
    const key = () => JSON.stringify({ correction: attempt.correction, sampling: attempt.sampling });
    if (state.sent.has(key()))
      attempt.correction =
        `${attempt.correction} ${wordingFor(rung.request.chinese).attempt(state.sent.size + 1)}`.trim();
    state.sent.add(key());
    if (attempt.thinking) state.thoughtLess++;
    pending = { rung, attempt, ownWords };
    return { action: "retry", failure, retry: rung.retry, ...attempt };
  }

  function remember(loop: ReplyFinding, text: string): void {
    state.cuts.push(loop);
    if (loop.channel === "tool") cutCall = loop;
    if (loop.channel === "text") state.answer = { text, cameBack: isSameLoop(loop.sample, state.answer?.text ?? "") };
  }

  function decide(failure: Failure, reply: ReplyEnd, request: RecoveryRequest, context: EndContext): RecoveryDecision {
    const stall = failure.kind === "stall" ? failure.stall : undefined;
    if (failure.kind === "loop") remember(failure.finding, reply.text);
    const gaveUp = stall === "gave-up";
    // Asking made the model repeat its work, which may have effects. A step that only failed has none.
    const isVoid = withoutStep({ failure, context });
    if (stall && !isVoid && state.stall === "idle-calls") return { action: "accept", failure };
    const number = Math.max(state.spent, gaveUp ? timesGivenUp : 0) + 1;
    const mayRetry = context.mayRetry ?? true;
    if (mayRetry && number <= retries()) {
      state.spent = number;
      if (gaveUp) timesGivenUp = number;
      if (stall && !isVoid) state.stall = "asked";
      const isLast = number === retries();
      const hasRoom =
        isLast && failure.kind === "loop" && failure.finding.channel === "text" && state.answer?.cameBack === true;
      const { cuts, thoughtLess } = state;
      const chinese = request.chinese ?? isChinese(request.request ?? "");
      const facts = { request: { ...request, chinese }, context, knobs: knobsFor(request), thinking: reply.thinking };
      return retry({ failure, retry: number, isLast, hasRoom, cuts, thoughtLess, ...facts });
    }
    if (mayRetry && options.fallbackModel && !hasFallenBack) {
      hasFallenBack = true;
      return { action: "fallback", failure };
    }
    // A stall is a guess, so it stops nothing.
    const finding = stall ? undefined : state.cuts.at(-1);
    return finding ? { action: "stop", failure, finding } : { action: "accept", failure };
  }

  /** Gateways refuse in words that name nothing, so any error before any output may be a refusal. */
  function afterError(error: NonNullable<ReplyEnd["error"]>, hasOutput: boolean): RecoveryDecision {
    const change = pending?.attempt.sampling;
    if (!pending || !change || hasOutput) return { action: "accept" };
    const knobs = refusedKnobs(change, error);
    const decision = retry({ ...pending.rung, knobs: [] }, { kind: "refusal" });
    if (knobs.length > 0) pending.refusal = { knobs, error: error.message };
    return decision;
  }

  function judge(
    reply: ReplyEnd,
    request: RecoveryRequest,
    context: EndContext,
    ownWords: string[],
  ): Failure | undefined {
    if (!reply.hasCalls && isEcho(reply.text, ownWords)) return { kind: "echo" };
    const looksForStalls = options.stalls !== false && context.stalls !== false;
    const stall = looksForStalls ? findStall(reply, { ...request, ...context }) : undefined;
    return stall && { kind: "stall", stall };
  }

  return {
    watch(request = {}) {
      const earlierCuts = cutCall ? [cutCall, ...state.cuts] : state.cuts;
      const watcher = createReplyWatcher({
        ...options,
        request: request.request,
        earlierCuts,
        hasRoom: repetitionIsMeant || pending?.rung.hasRoom,
      });
      let cut: ReplyFinding | undefined;
      let last: ReplyBlock | undefined;
      return {
        argumentsOf: watcher.argumentsOf,
        push(block, delta) {
          last = block;
          const finding = watcher.push(block, delta);
          if (finding?.level === "loop") cut ??= finding;
          return finding;
        },
        end(reply, context = {}) {
          const atLimit = reply.atLimit ? watcher.reachedLimit() : undefined;
          const finding = cut ?? atLimit ?? (last && findServerLoop(reply, last, watcher.argumentsOf(last.index)));
          // The attempt stays pending, since the host may send it again.
          if (!finding && reply.error) return afterError(reply.error, last !== undefined);
          const { ownWords = [], refusal } = pending ?? {};
          if (!finding && pending?.rung.hasRoom) repetitionIsMeant = true;
          pending = undefined;
          if (reply.hasCalls && state.stall) state.stall = "idle-calls";
          const failure = finding ? { kind: "loop" as const, finding } : judge(reply, request, context, ownWords);
          const refused = [...(request.refused ?? []), ...(refusal?.knobs ?? [])];
          const decision = failure
            ? decide(failure, reply, { ...request, refused }, context)
            : { action: "accept" as const };
          return refusal ? { ...decision, refusal } : decision;
        },
      };
    },
    progress({ failed = false } = {}) {
      // A failed call may leave the context, and the requests that follow must still differ from those before.
      state = { ...newClimb(), ...(failed && { sent: state.sent }) };
      if (!failed) timesGivenUp = 0;
    },
    loosen(request) {
      const facts = { request, context: {}, knobs: knobsFor(request), thinking: "", cuts: [], thoughtLess: 0 };
      const rung: Rung = { failure: { kind: "refusal" }, retry: 1, isLast: true, hasRoom: false, ...facts };
      pending = { rung, ...climb(rung, options) };
      return pending.attempt;
    },
    get retriesLeft() {
      return Math.max(0, retries() - state.spent);
    },
  };
}
