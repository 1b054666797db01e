// Pi joins every extension's status into one line and cuts off what does not fit, so the guards share the width.
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { sliceByColumn, visibleWidth } from "@earendil-works/pi-tui";
import { terminalSafe } from "./safe-text.ts";
import { processState } from "./shared-state.ts";

const SEPARATOR = " |";

/** One text for each guard. The widest gives way first: to its next shorter wording, and last to clipping. */
export function fitStatuses(wordings: readonly (readonly string[])[], columns: number): string[] {
  const room = columns - (wordings.length - 1) * (SEPARATOR.length + 1);
  const parts = wordings.map(([text = "", ...shorter]) => ({ text, shorter, width: visibleWidth(text) }));
  while (parts.reduce((sum, { width }) => sum + width, 0) > Math.max(room, parts.length)) {
    const widestFirst = parts.toSorted((a, b) => b.width - a.width);
    const part = widestFirst.find(({ shorter }) => shorter.length > 0) ?? widestFirst[0];
    if (!part) break;
    part.text = part.shorter.shift() ?? `${sliceByColumn(part.text, 0, Math.min(part.width - 2, columns), true)}…`;
    part.width = visibleWidth(part.text);
  }
  return parts.map(({ text }, index) => (index < parts.length - 1 ? text + SEPARATOR : text));
}

const statuses = () =>
  processState("statuses", () => new Map<string, { wordings: string[]; ui: ExtensionContext["ui"] }>());

function redraw(): void {
  const shown = [...statuses()].sort(([a], [b]) => (a < b ? -1 : 1));
  const texts = fitStatuses(
    shown.map(([, { wordings }]) => wordings),
    process.stdout.columns || Number.POSITIVE_INFINITY,
  );
  for (const [index, [name, { ui }]] of shown.entries()) ui.setStatus(name, texts[index]);
}

export function setStatus(name: string, ctx: ExtensionContext, texts: (string | undefined)[]): void {
  const wordings = texts.flatMap((text) => (text ? terminalSafe(text) : []));
  if (ctx.mode !== "tui") {
    ctx.ui.setStatus(name, wordings[0]);
    return;
  }
  processState("redraws-on-resize", () => process.stdout.on("resize", redraw));
  if (wordings.length > 0) statuses().set(name, { wordings, ui: ctx.ui });
  else if (statuses().delete(name)) ctx.ui.setStatus(name, undefined);
  redraw();
}

export const forgetStatus = (name: string) => void statuses().delete(name);
