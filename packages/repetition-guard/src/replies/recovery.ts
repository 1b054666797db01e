import type { AssistantMessage } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import {
  createRecoveryLadder,
  type Failure,
  type RecoveryContext,
  type RecoveryLadder,
  type Sampling,
} from "@pi-guards/guard-core/recovery";
import { modelName } from "@pi-guards/pi-kit";
import type { Session } from "../session.ts";
import type { ReplyOutcome } from "./cards.ts";
import { askUser } from "./choice.ts";
import { createModelLoan, fallbackModel, type Model } from "./other-model.ts";
import { controlSampling } from "./sampling.ts";

/** How the next request differs from the failed one. It holds until the model has replied. */
export interface NextRequest {
  note: string;
  sampling?: Sampling | undefined;
  leaveAlone?: boolean;
}

export interface Decision {
  outcome: ReplyOutcome;
  next?: NextRequest;
}

export const LEAVE_ALONE: NextRequest = { note: "", leaveAlone: true };

/** Puts guard-core's ladder to work in Pi: it supplies the facts, changes the model, and asks the user at the end. */
export function createRecovery(session: Session, wantedSampling: () => Sampling | undefined) {
  const { guard } = session;
  const sampling = controlSampling(session, wantedSampling);
  const loan = createModelLoan(session);
  let current: RecoveryLadder | undefined;
  let userWrote = false;
  const ladder = () =>
    (current ??= createRecoveryLadder({ ...guard.settings, hasFallback: guard.settings.fallbackModel !== "" }));

  guard.on("message_start", (_event, ctx) => {
    if (!userWrote) return;
    userWrote = false;
    return loan.giveBack(ctx);
  });
  guard.on("session_shutdown", (_event, ctx) => loan.giveBack(ctx));

  async function handTo(model: Model | undefined, ctx: ExtensionContext): Promise<Decision | undefined> {
    if (!model || !(await loan.lend(model, ctx))) return undefined;
    return { outcome: { action: "fallback", to: modelName(model) }, next: { note: "" } };
  }

  async function decide(
    failed: { failure: Failure; reply: AssistantMessage; problem: string; facts: RecoveryContext },
    ctx: ExtensionContext,
  ): Promise<Decision> {
    const usage = ctx.getContextUsage();
    const decision = ladder().climb(failed.failure, {
      ...failed.facts,
      ...sampling.describe(failed.reply, ctx),
      freeTokens: usage && usage.contextWindow - (usage.tokens ?? 0),
      chinese: session.chinese,
    });
    if (decision.action === "retry") {
      return { outcome: { action: "retry", retry: decision.retry, retries: guard.settings.retries }, next: decision };
    }
    const fallback = decision.action === "fallback" && (await handTo(fallbackModel(session, ctx), ctx));
    if (fallback) return fallback;
    const choice = await askUser(failed.problem, ctx);
    if (choice === "let-run") return { outcome: { action: choice }, next: LEAVE_ALONE };
    return (await handTo(choice === "stop" ? undefined : choice, ctx)) ?? { outcome: { action: "stop" } };
  }

  return {
    ladder,
    decide,
    isRefusal: sampling.isRefusal,
    endRun: loan.giveBack,
    startUserMessage() {
      current = undefined;
      userWrote = true;
    },
  };
}
