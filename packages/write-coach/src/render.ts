import type { AgentToolResult, Theme, ToolRenderers, ToolRenderResultOptions } from "@earendil-works/pi-coding-agent";
import { type Component, Text } from "@earendil-works/pi-tui";
import { messageText } from "@pi-guards/guard-core/internal/text/message";
import { renderCard, terminalSafe } from "@pi-guards/pi-kit";
import { type Coach, DRAFT_TOOL } from "./coach.ts";
import { count } from "./messages.ts";
import { MESSAGE_TITLES, nameOf } from "./notices.ts";

/** Stored with each `write_draft` result. */
export interface DraftDetails {
  version: 1;
  state: keyof typeof COLORS;
  /** One line for the user. */
  headline: string;
}

const COLORS = { open: "warning", refused: "error", committed: "success", discarded: "muted" } as const;

/** Arguments are unchecked while they stream. */
const asString = (value: unknown) => (typeof value === "string" ? value : "");

function renderDraftCall(streamed: unknown, theme: Theme, { expanded }: { expanded: boolean }): Component {
  const args = streamed as Record<string, unknown> | undefined;
  const content = asString(args?.content);
  const header = [
    theme.fg("toolTitle", theme.bold("write_draft")),
    theme.fg("muted", terminalSafe(asString(args?.action))),
    theme.fg("accent", terminalSafe(nameOf({ path: asString(args?.path) }))),
    // Characters, since counting lines on every delta would be quadratic.
    content && theme.fg("dim", count(content.length, "character")),
  ];
  const body = expanded && content ? `\n${theme.fg("toolOutput", terminalSafe(content))}` : "";
  return new Text(header.filter(Boolean).join(" ") + body, 0, 0);
}

function renderDraftResult(
  result: AgentToolResult<unknown>,
  { expanded }: ToolRenderResultOptions,
  theme: Theme,
): Component {
  const details = result.details as DraftDetails | undefined;
  const text = terminalSafe(messageText(result));
  // Pi's own refusals have no details.
  if (details?.version !== 1) return new Text(theme.fg("error", text), 0, 0);
  const headline = theme.fg(COLORS[details.state], terminalSafe(details.headline));
  return new Text(expanded ? `${headline}\n${theme.fg("toolOutput", text)}` : headline, 0, 0);
}

/**
 * Draws `write_draft` rows. The TUI keeps a row's name and arguments as they were streamed, so a salvaged call would
 * look like an empty `write` that succeeded; such a row is drawn as the call that replaced it.
 */
export function registerRenderers(coach: Coach): void {
  type Context = Parameters<NonNullable<ToolRenderers["renderCall"]>>[2];
  const replacementArgs = ({ state, toolCallId }: Context) => {
    state.writeCoachArgs ??= coach.reply.cuts.get(toolCallId)?.args;
    return state.writeCoachArgs;
  };

  for (const [type, title] of Object.entries(MESSAGE_TITLES))
    coach.guard.pi.registerMessageRenderer(type, ({ content }, options, theme) =>
      renderCard({ title, color: "warning", details: String(content) }, options, theme),
    );
  coach.guard.pi.registerToolRenderer((name, next) => {
    const own: ToolRenderers | undefined =
      name === DRAFT_TOOL ? { renderCall: renderDraftCall, renderResult: renderDraftResult } : next();
    const { renderCall, renderResult } = own ?? {};
    if (![DRAFT_TOOL, "write", "edit"].includes(name) || !renderCall || !renderResult) return own;
    return {
      ...own,
      renderCall(args, theme, context) {
        const replacement = replacementArgs(context);
        return replacement ? renderDraftCall(replacement, theme, context) : renderCall(args, theme, context);
      },
      renderResult: (result, options, theme, context) =>
        (replacementArgs(context) ? renderDraftResult : renderResult)(result, options, theme, context),
    };
  });
}
