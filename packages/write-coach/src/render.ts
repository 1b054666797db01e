import type { AgentToolResult, Theme, ToolRenderResultOptions } from "@earendil-works/pi-coding-agent";
import { type Component, Text } from "@earendil-works/pi-tui";
import { terminalSafe } from "@pi-guards/pi-kit";
import type { Outcome } from "./commit.ts";
import { count, textOfBlocks } from "./messages.ts";
import { nameOf } from "./notices.ts";

/** Stored with each `write_draft` result. */
export interface DraftDetails {
  version: 1;
  state: Outcome["state"];
  /** One line for the user. */
  headline: string;
}

const COLORS = { open: "warning", refused: "error", committed: "success", discarded: "muted" } as const;

/** Arguments are unchecked while they stream. */
const textOf = (value: unknown) => (typeof value === "string" ? value : "");

export function renderDraftCall(
  args: { path?: unknown; action?: unknown; content?: unknown } | undefined,
  theme: Theme,
  { expanded }: { expanded: boolean },
): Component {
  const content = textOf(args?.content);
  const header = [
    theme.fg("toolTitle", theme.bold("write_draft")),
    theme.fg("muted", terminalSafe(textOf(args?.action))),
    theme.fg("accent", terminalSafe(nameOf({ path: textOf(args?.path) }))),
    // Characters, since counting lines on every delta would be quadratic.
    content && theme.fg("dim", count(content.length, "character")),
  ];
  const body = expanded && content ? `\n${theme.fg("toolOutput", terminalSafe(content))}` : "";
  return new Text(header.filter(Boolean).join(" ") + body, 0, 0);
}

export function renderDraftResult(
  { content, details }: AgentToolResult<DraftDetails | undefined>,
  { expanded }: ToolRenderResultOptions,
  theme: Theme,
): Component {
  const text = terminalSafe(textOfBlocks(content));
  // Pi's own refusals have no details.
  if (details?.version !== 1) return new Text(theme.fg("error", text), 0, 0);
  const headline = theme.fg(COLORS[details.state], terminalSafe(details.headline));
  return new Text(expanded ? `${headline}\n${theme.fg("toolOutput", text)}` : headline, 0, 0);
}
