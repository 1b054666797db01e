// Print mode prints only the last reply, and JSON mode's readers take it as the result. A wake must not replace it.
import type { AssistantMessage } from "@earendil-works/pi-ai";
import type { ExtensionContext, SessionEntry } from "@earendil-works/pi-coding-agent";
import { hasFailed, keepExitCode, wasCut } from "@pi-guards/pi-kit";
import { wakeFailed } from "./messages.ts";
import type { AdvisorGuard } from "./settings.ts";
import { textOf } from "./text.ts";
import type { UserTurn } from "./user-turn.ts";

const messageOf = (entry: SessionEntry | undefined) => (entry?.type === "message" ? entry.message : undefined);
const isInContext = ({ type }: SessionEntry) => type === "message" || type === "custom_message";

/** Returns a function to call when a headless run is woken for `note`. */
export function createAnswerKeeper(guard: AdvisorGuard, turn: UserTurn) {
  let subscriptions: (() => void)[] = [];
  const stop = () => {
    for (const off of subscriptions.splice(0)) off();
  };
  turn.onBegin(stop);

  return function keepAnswer(note: string, ctx: ExtensionContext): void {
    const entry = ctx.sessionManager.getBranch().findLast((candidate) => messageOf(candidate)?.role === "assistant");
    const answer = textOf((messageOf(entry) as AssistantMessage).content).trim();

    subscriptions = [
      keepExitCode(ctx),
      guard.on("message_end", ({ message }, now) => {
        if (message.role !== "assistant" || now.signal?.aborted || wasCut(now)) return;
        if (message.content.some(({ type }) => type === "toolCall")) return;
        const isWhole = message.stopReason === "stop";
        const added = isWhole ? textOf(message.content).trim() : "";
        if (isWhole && added.includes(answer)) return;
        if (!isWhole) guard.notify(now, wakeFailed(note, message.errorMessage ?? message.stopReason), "warning");
        const text = added ? `${answer}\n\n${added}` : answer;
        const { errorMessage: _error, ...rest } = message;
        return { message: { ...rest, stopReason: "stop", content: [{ type: "text", text }] } };
      }),
      // The woken agent was stopped, or ended on a tool call. The session keeps what it did; the context goes back.
      guard.on("agent_before_settle", (event, now) => {
        const branch = now.sessionManager.getBranch();
        const since = branch.slice(branch.findIndex(({ id }) => id === entry?.id) + 1).filter(isInContext);
        const last = messageOf(since.at(-1));
        const isAnswered =
          last?.role === "assistant" && last.stopReason === "stop" && textOf(last.content).includes(answer);
        if (isAnswered || event.continue || now.hasPendingMessages()) return;
        const why = last?.role === "assistant" && hasFailed(last) ? last.errorMessage : undefined;
        guard.notify(now, wakeFailed(note, why ?? "it gave no answer"), "warning");
        const edits = since.map(({ id }) => ({ type: "context_edit" as const, targetId: id, replacement: null }));
        return { entries: [...event.entries, ...edits] };
      }),
    ];
  };
}
