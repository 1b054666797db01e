import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { getAgentDir } from "@earendil-works/pi-coding-agent";
import type { CompletedToolCall, ToolCall } from "@pi-guards/guard-core/tool-loops";
import type { Guard } from "@pi-guards/pi-kit";
import type { Workspace } from "./workspace.ts";

/** Pi's tools whose effect is plain from the call. */
const PLAIN_TOOLS = ["read", "grep", "find", "ls", "edit", "write"];

type Measures = Partial<Pick<CompletedToolCall, "name" | "args" | "seconds" | "workspace">>;

/** Measures what a call's result does not say: how long it ran, and whether it changed files. */
export function measureExecutions(guard: Guard) {
  const running = new Map<string, Measures & { startedAt: number }>();
  let workspace: Workspace | undefined;
  let isLooking = false;
  /** Calls that run side by side share one look. */
  let sinceLastEnd: ReturnType<Workspace["compare"]> | undefined;

  // Another guard may have replaced the call since the reply ended, so this is what really ran.
  guard.on("tool_execution_start", ({ toolCallId, toolName, args }) => {
    if (!running.has(toolCallId)) running.set(toolCallId, { name: toolName, args, startedAt: performance.now() });
  });
  guard.on("tool_execution_end", ({ toolCallId }) => {
    const execution = running.get(toolCallId);
    if (execution) execution.seconds = (performance.now() - execution.startedAt) / 1000;
    sinceLastEnd = undefined;
  });

  return {
    /** Call before a step's tools run, with the calls whose effect on files is in doubt. */
    async beginStep(suspects: readonly ToolCall[], { cwd, sessionManager }: ExtensionContext): Promise<void> {
      running.clear();
      isLooking = suspects.some(({ name }) => !PLAIN_TOOLS.includes(name));
      if (!isLooking) return;
      const ownFiles = [getAgentDir(), sessionManager.getSessionDir(), sessionManager.getSessionFile()];
      workspace ??= (await import("./workspace.ts")).watchWorkspace(cwd, ownFiles);
      await workspace.mark();
    },

    async measuresOf(id: string): Promise<Measures> {
      const measures: Measures = running.get(id) ?? {};
      running.delete(id);
      if (!isLooking || !workspace || PLAIN_TOOLS.includes(measures.name ?? "")) return measures;
      sinceLastEnd ??= workspace.compare();
      return { ...measures, workspace: await sinceLastEnd };
    },

    reset(): void {
      workspace = undefined;
    },
  };
}
