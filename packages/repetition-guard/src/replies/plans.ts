// Turns guard-core's decision into what Pi will do: it changes the model, and asks the user at the end of the ladder.
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Attempt, RecoveryDecision } from "@pi-guards/guard-core/recovery";
import { type CutMethod, modelName } from "@pi-guards/pi-kit";
import type { Session } from "../session.ts";
import type { ReplyOutcome } from "./cards.ts";
import { askUser } from "./choice.ts";
import { createModelLoan, fallbackModel, type Model } from "./other-model.ts";

/** How the next request differs from the failed one. It holds until the model has replied. */
export type NextRequest = Attempt & { leaveAlone?: boolean };

export interface Plan {
  outcome: ReplyOutcome;
  next?: NextRequest | undefined;
}

export const LEAVE_ALONE: NextRequest = { correction: "", leaveAlone: true };
export const CANCEL: Plan = { outcome: { action: "cancel" } };
const STOP: Plan = { outcome: { action: "stop" } };

export function createPlanner(session: Session) {
  const { guard } = session;
  const loan = createModelLoan(session);
  let userWrote = false;

  guard.on("message_start", (_event, ctx) => {
    if (!userWrote) return;
    userWrote = false;
    return loan.giveBack(ctx);
  });
  guard.on("session_shutdown", (_event, ctx) => loan.giveBack(ctx));

  async function handTo(model: Model | undefined, ctx: ExtensionContext): Promise<Plan | undefined> {
    if (!model || !(await loan.lend(model, ctx))) return undefined;
    return { outcome: { action: "fallback", to: modelName(model) }, next: { correction: "" } };
  }

  return {
    /** Undefined if the user is to be asked. Only the TUI is sure to have a person in front of it. */
    async plan(decision: RecoveryDecision, method: CutMethod, ctx: ExtensionContext): Promise<Plan | undefined> {
      if (decision.action === "retry") {
        return { outcome: { action: "retry", retry: decision.retry, retries: guard.settings.retries }, next: decision };
      }
      const handed = decision.action === "fallback" && (await handTo(fallbackModel(session, ctx), ctx));
      if (handed) return handed;
      if (decision.action === "accept" || decision.failure.kind === "stall") return { outcome: { action: "accept" } };
      return ctx.mode === "tui" && method === "stream" ? undefined : STOP;
    },
    async askUser(problem: string, ctx: ExtensionContext): Promise<Plan> {
      const choice = await askUser(problem, ctx);
      if (choice === "let-run") return { outcome: { action: choice }, next: LEAVE_ALONE };
      const handed = typeof choice === "object" && (await handTo(choice, ctx));
      // As Esc does, this moves queued input back into the editor.
      if (!handed && choice !== "away") ctx.abort();
      return handed || STOP;
    },
    giveModelBack: loan.giveBack,
    startUserMessage() {
      userWrote = true;
    },
  };
}
