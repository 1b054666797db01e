import type { EntryRenderOptions, Theme, ThemeColor } from "@earendil-works/pi-coding-agent";
import { Box, type Component, sliceByColumn, Text, visibleWidth } from "@earendil-works/pi-tui";
import { terminalSafe } from "./safe-text.ts";

/** All fields are plain text, and may hold what a model wrote. */
export interface Card {
  title: string;
  color: ThemeColor;
  /** Always shown, wrapped. */
  body?: string;
  /** Shown on one line while collapsed. */
  preview?: string;
  /** Shown instead of the preview once expanded. */
  details?: string;
}

export function renderCard(card: Card, { expanded, keyHint }: EntryRenderOptions, theme: Theme): Component {
  const box = new Box(1, 0, (text) => theme.bg("customMessageBg", text));
  const title = theme.fg(card.color, theme.bold(terminalSafe(card.title)));
  const hint = card.details && !expanded ? ` (${keyHint("app.tools.expand", "to expand")})` : "";
  box.addChild(new Text(title + hint, 0, 0));
  if (card.body) box.addChild(new Text(terminalSafe(card.body), 0, 0));
  if (expanded && card.details) {
    box.addChild(new Text(theme.fg("muted", terminalSafe(card.details)), 0, 0));
  } else if (card.preview) {
    const line = terminalSafe(card.preview).replace(/\s+/g, " ");
    // Pi's own truncation resets the colours, which would end the card's background early.
    const fit = (width: number) => (visibleWidth(line) > width ? `${sliceByColumn(line, 0, width - 1, true)}…` : line);
    box.addChild({ render: (width) => [theme.fg("muted", fit(width))], invalidate() {} });
  }
  return box;
}
