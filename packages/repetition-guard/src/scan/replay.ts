import type { AssistantMessage } from "@earendil-works/pi-ai";
import { createToolLoopPolicy, type PolicyFinding } from "@pi-guards/guard-core/internal/tool-loops/policy";
import { taskOf } from "@pi-guards/guard-core/recovery";
import { createReplyWatcher } from "@pi-guards/guard-core/replies";
import { hasFailed, matchesModel } from "@pi-guards/pi-kit";
import type { Sighting } from "../records.ts";
import { blockOf } from "../replies/reply-parts.ts";
import { modelOf } from "../session.ts";
import type { Settings } from "../settings.ts";
import { completedCallOf, finishedReplyOf, type IdentifiedCall } from "../tool-loops/calls.ts";
import type { SavedEntry } from "./session-file.ts";

export interface Replayed {
  sighting: Sighting;
  /** Characters that were streamed after the point of the cut. */
  savedChars: number;
}

function replayStream(reply: AssistantMessage, settings: Settings, request: string): Replayed | undefined {
  const watcher = createReplyWatcher({ ...settings, request });
  const texts = reply.content.map((part) =>
    part.type === "text"
      ? part.text
      : part.type === "thinking"
        ? part.thinking
        : (JSON.stringify(part.arguments) ?? ""),
  );
  for (const [index, part] of reply.content.entries()) {
    const finding = watcher.push(blockOf(part, index), texts[index] ?? "");
    if (finding?.level !== "loop") continue;
    const savedChars = texts.slice(index).reduce((sum, text) => sum + text.length, 0) - finding.at;
    return { sighting: { ...finding, scope: "stream", model: modelOf(reply) }, savedChars };
  }
}

/** Returns a function that takes a session's entries in order, and says where the guard would first have acted. */
export function createReplay(settings: Settings): (entry: SavedEntry) => Replayed | undefined {
  const newTurn = (request = "") => ({
    request,
    policy: createToolLoopPolicy({ ...settings, request }),
    reported: false,
  });
  let userTurn = newTurn();
  let previousId: string | undefined;
  let model = "";
  let calls: IdentifiedCall[] = [];

  // The saved model never heard the warning, so all that follows until the next user message is the same loop.
  function reportOnce(finding: PolicyFinding): Replayed | undefined {
    if (userTurn.reported) return undefined;
    userTurn.reported = true;
    return { sighting: { ...finding, scope: "turns", model }, savedChars: 0 };
  }

  return ({ type, id, parentId, message }) => {
    const startsBranch = parentId !== previousId;
    previousId = id;
    if (message?.role === "user") userTurn = newTurn(taskOf([message]).request);
    else if (startsBranch) userTurn = newTurn();
    if (type === "compaction") userTurn.policy.noteCompaction();

    if (message?.role === "toolResult") {
      const call = calls.find(({ id }) => id === message.toolCallId);
      const decision = call && userTurn.policy.reviewResult(completedCallOf(call, message));
      return decision?.action === "note" ? reportOnce(decision.finding) : undefined;
    }
    if (message?.role !== "assistant") return undefined;
    calls = [];
    model = modelOf(message);
    if (matchesModel(model, settings.excludedModels)) return undefined;
    const cut = replayStream(message, settings, userTurn.request);
    if (cut || !settings.toolLoops || hasFailed(message)) return cut;
    const reply = finishedReplyOf(message);
    calls = reply.calls;
    const decision = userTurn.policy.reviewReply(reply);
    if (decision.action === "block") calls = calls.filter((call) => !decision.calls.includes(call));
    return decision.action === "allow" ? undefined : reportOnce(decision.finding);
  };
}
