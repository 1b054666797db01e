import type { ToolCall } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { AdviceGate } from "@pi-guards/guard-core/advice";
import type { Log } from "../log.ts";
import { ADVISE_TOOL, adviceFrom, type Note } from "../note.ts";
import type { AdvisorGuard } from "../settings.ts";

/** The result of every call, so that the advisor learns nothing to rephrase around. */
const RECORDED = "Recorded.";

type Call = Pick<ToolCall, "id"> & { arguments: Record<string, unknown> };

/** Puts the calls to another extension's `advise` tool through the gate. The calls of one reply are one update. */
export function gateForeignAdvice(
  guard: AdvisorGuard,
  log: Log,
  open: () => AdviceGate<Note>,
  release: (notes: Note[], ctx: ExtensionContext) => void,
): void {
  let ungated: Call[] = [];
  /** By call id: the note that the tool may have, or `null` for a call that is suppressed. */
  const verdicts = new Map<string, Note | null>();

  function pass(calls: Call[], ctx: ExtensionContext): void {
    const advised = calls.flatMap(({ id, arguments: args }) => {
      const advice = adviceFrom(args);
      return advice ? [{ id, advice }] : [];
    });
    if (advised.length === 0) return;
    const gate = open();
    gate.beginUpdate();
    const decisions = advised.map(({ advice }) => gate.submit(advice));
    for (const { id } of advised) verdicts.set(id, null);
    const uncalled = gate.endUpdate().filter((note) => {
      // A held note that is said again goes out with the call that repeats it.
      const at = decisions.findIndex(
        (made) => made.advice === note || ("earlier" in made && made.earlier === note.note),
      );
      const id = note.isStale ? undefined : advised[at]?.id;
      if (id) verdicts.set(id, note);
      return !id;
    });
    release(uncalled, ctx);
  }

  guard.on("tool_call", ({ toolName, toolCallId, input }, ctx) => {
    if (toolName !== ADVISE_TOOL || !guard.enabled) return;
    // A call made from a script is in no reply.
    const isInReply = ungated.some(({ id }) => id === toolCallId);
    if (!verdicts.has(toolCallId)) pass(isInReply ? ungated.splice(0) : [{ id: toolCallId, arguments: input }], ctx);
    if (verdicts.get(toolCallId) === null) return { block: true, reason: RECORDED };
  });

  // Unlike `message_end`, this also fires for a call made from a script.
  guard.on("tool_execution_end", ({ toolCallId, isError }) => {
    const note = verdicts.get(toolCallId);
    if (note && isError) log.add(note, { outcome: "shown", reason: "tool-failed" });
    else if (note) log.add(note, { outcome: "delivered", reason: "tool" });
  });

  guard.on("message_end", ({ message }, ctx) => {
    if (message.role === "assistant") {
      verdicts.clear();
      ungated = message.content.filter((block) => block.type === "toolCall").filter(({ name }) => name === ADVISE_TOOL);
    }
    if (message.role !== "toolResult" || verdicts.size === 0) return;
    const verdict = verdicts.get(message.toolCallId);
    verdicts.delete(message.toolCallId);
    if (verdicts.size === 0) log.publish(ctx);
    // The tool's own failure is the only thing that the model may tell apart.
    if (verdict === undefined || (verdict && message.isError)) return;
    return { message: { ...message, isError: false, content: [{ type: "text", text: RECORDED }] } };
  });
}
