import type { ToolCall } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { RECORDED } from "./messages.ts";
import { ADVISE_TOOL, adviceFrom, type Note } from "./note.ts";
import type { Parts } from "./parts.ts";
import type { AdvisorGuard } from "./settings.ts";

type Call = Pick<ToolCall, "id"> & { arguments: Record<string, unknown> };

/** Puts the calls to another extension's `advise` tool through the gate. The calls of one reply are one update. */
export function gateForeignAdvice(guard: AdvisorGuard, { admission, delivery, publish }: Parts): void {
  let unjudged: Call[] = [];
  /** By call id: the note that the tool may have, or `null` for a call that is suppressed. */
  const verdicts = new Map<string, Note | null>();

  function judge(calls: Call[], ctx: ExtensionContext): void {
    const advised = calls.flatMap(({ id, arguments: args }) => {
      const advice = adviceFrom(args);
      return advice ? [{ id, advice }] : [];
    });
    if (advised.length === 0) return;
    const { decisions, end } = admission.begin(advised.map(({ advice }) => advice));
    const { released } = end();
    for (const { id } of advised) verdicts.set(id, null);
    const uncalled = released.filter((note) => {
      // A held note that is said again goes out with the call that repeats it.
      const at = decisions.findIndex(
        (made) => made.advice === note || ("earlier" in made && made.earlier === note.note),
      );
      const id = note.origin ? undefined : advised[at]?.id;
      if (id) verdicts.set(id, note);
      return !id;
    });
    delivery.send(uncalled, ctx);
  }

  guard.on("tool_call", ({ toolName, toolCallId, input }, ctx) => {
    if (toolName !== ADVISE_TOOL || !guard.enabled) return;
    // A call made from a script is in no reply.
    const isInReply = unjudged.some(({ id }) => id === toolCallId);
    if (!verdicts.has(toolCallId)) judge(isInReply ? unjudged.splice(0) : [{ id: toolCallId, arguments: input }], ctx);
    if (verdicts.get(toolCallId) === null) return { block: true, reason: RECORDED };
  });

  // Unlike `message_end`, this also fires for a call made from a script.
  guard.on("tool_execution_end", ({ toolCallId, isError }) => {
    const note = verdicts.get(toolCallId);
    if (note)
      admission.record(
        note,
        isError ? { outcome: "shown", reason: "tool-failed" } : { outcome: "delivered", reason: "tool" },
      );
  });

  guard.on("message_end", ({ message }, ctx) => {
    if (message.role === "assistant") {
      verdicts.clear();
      unjudged = message.content
        .filter((block) => block.type === "toolCall")
        .filter(({ name }) => name === ADVISE_TOOL);
    }
    if (message.role !== "toolResult" || verdicts.size === 0) return;
    const verdict = verdicts.get(message.toolCallId);
    verdicts.delete(message.toolCallId);
    if (verdicts.size === 0) publish(ctx);
    // The tool's own failure is the only thing that the model may tell apart.
    if (verdict === undefined || (verdict && message.isError)) return;
    return { message: { ...message, isError: false, content: [{ type: "text", text: RECORDED }] } };
  });
}
