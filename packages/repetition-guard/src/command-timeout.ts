// Pi waits for a command for ever, unless the call sets a timeout.
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { matchesModel, modelName } from "@pi-guards/pi-kit";
import type { Session } from "./session.ts";

const SHELLS = ["bash", "powershell"];

const howToGoOn = (minutes: number, chinese: boolean) =>
  chinese
    ? `\n[repetition-guard] 未设置 timeout 的命令会在 ${minutes} 分钟后被终止。如需更长时间，请设置 timeout（单位为秒）。` +
      "服务器等不会自行结束的命令请放到后台运行，并把输出写入文件。"
    : `\n[repetition-guard] A command that sets no timeout is ended after ${minutes} min. If it needs longer, set ` +
      "`timeout`, in seconds. If it never ends, as a server does, run it in the background with its output sent to a file.";

/** Another extension's shell may have no timeout, or count it in milliseconds. */
function takesSeconds(pi: ExtensionAPI, toolName: string): boolean {
  const schema = pi.getAllTools().find(({ name }) => name === toolName)?.parameters;
  const { properties } = (schema ?? {}) as { properties?: { timeout?: { description?: string } } };
  return /\bseconds\b/i.test(properties?.timeout?.description ?? "");
}

/** Gives a timeout to each command that has none. The call that the model and the provider see is unchanged. */
export function limitCommands(session: Session): void {
  const { guard } = session;
  /** The minutes that each running call was given, by id. */
  const limited = new Map<string, number>();

  guard.on("tool_call", ({ toolName, toolCallId, input }, { model }) => {
    const { commandTimeoutMinutes: minutes, excludedModels } = guard.settings;
    const args = input as { timeout?: unknown };
    if (!guard.enabled || minutes === 0 || !SHELLS.includes(toolName) || args.timeout !== undefined) return;
    if ((model && matchesModel(modelName(model), excludedModels)) || !takesSeconds(guard.pi, toolName)) return;
    args.timeout = minutes * 60;
    limited.set(toolCallId, minutes);
  });

  guard.on("tool_result", ({ toolCallId, isError, content }) => {
    const minutes = limited.get(toolCallId);
    if (!minutes || !isError) return;
    const status = `timed out after ${minutes * 60} seconds`;
    if (!content.some((part) => part.type === "text" && part.text.includes(status))) return;
    guard.tally("timedOut");
    return { content: [...content, { type: "text" as const, text: howToGoOn(minutes, session.chinese) }] };
  });

  guard.on("turn_start", () => limited.clear());
}
