import type { Backlog } from "../see/backlog.ts";
import { DETAIL, type Item } from "../see/steps.ts";
import { shorten } from "../text.ts";
import { tagged } from "./prompts.ts";
import type { Route } from "./route.ts";

export interface DigestLimits {
  /** Detail is cut to fit this, though every step gets its least. */
  roomChars: number;
  /** Steps beyond this wait for the next review. */
  maxUpdateChars: number;
  maxRecapChars: number;
  /** A final review starts from the newest steps, since it may be the last. */
  isFinal: boolean;
}

/** What two tags and a note on shortening add to an item. */
const FRAME_CHARS = 60;

/** Characters for an item at a `detail` from 0 to 1. No item takes more than a quarter of the space. */
function limitOf({ tag }: Item, detail: number, space: number): number {
  const [least, most] = DETAIL[tag];
  return Math.floor(Math.min(space / 4, Math.max(least, most * detail)));
}

function sizeAt(items: readonly Item[], detail: number, space: number): number {
  const sizes = items.map((item) => Math.min(item.text.length, limitOf(item, detail, space)));
  return sizes.reduce((sum, size) => sum + (size > 0 ? size + FRAME_CHARS : 0), 0);
}

/** The first of `parts` that fit in `space` at the least detail, and at least one. */
function fitting<Part>(parts: Part[], itemsOf: (part: Part) => Item[], space: number): Set<Part> {
  let used = 0;
  const over = parts.findIndex((part) => {
    used += sizeAt(itemsOf(part), 0, space);
    return used > space;
  });
  return new Set(over < 0 ? parts : parts.slice(0, over || 1));
}

/** Masks before shortening, since half a credential is no longer recognized. */
function render(items: readonly Item[], detail: number, space: number, mask: Route["mask"]): Promise<Item[]> {
  const shown = items.filter((item) => limitOf(item, detail, space) > 0);
  return Promise.all(
    shown.map(async (item) => ({ ...item, text: shorten(await mask(item.text), limitOf(item, detail, space)) })),
  );
}

/** Picks the steps of one review. `update` shows them, `recap` sums up what led to them, and `work` is both unescaped. */
export async function digestOf(backlog: Backlog, limits: DigestLimits, mask: Route["mask"]) {
  const { roomChars, maxUpdateChars, maxRecapChars, isFinal } = limits;
  const pending = backlog.pending();
  const chosen = fitting(isFinal ? pending.toReversed() : pending, ({ items }) => items, maxUpdateChars);
  const steps = pending.filter((step) => chosen.has(step));
  const items = steps.flatMap((step) => step.items);
  let detail = 1;
  while (detail > 0.01 && sizeAt(items, detail, maxUpdateChars) > Math.min(roomChars, maxUpdateChars)) detail *= 0.8;

  const start = backlog.steps.findIndex((step) => chosen.has(step));
  const past = backlog.steps
    .slice(0, start)
    .flatMap((step) => step.items)
    .filter(({ tag }) => /^tool_|^answer$/.test(tag))
    .map((item): Item => (item.tag === "answer" ? { ...item, tag: "agent" } : item));
  // Work cannot be judged without the requests that it serves, so those get room first.
  const requests = backlog.requests.filter((item) => !items.includes(item));
  const kept = fitting([...past, ...requests].reverse(), (item) => [item], maxRecapChars);
  const recalled = [...requests, ...past].filter((item) => kept.has(item));

  const recap = await render(recalled, 0, maxRecapChars, mask);
  const update = await render(items, detail, maxUpdateChars, mask);
  const asTags = (some: Item[]) => some.map(({ tag, text }) => tagged(tag, text)).join("\n");
  const work = [...recap, ...update].map(({ text }) => text).join("\n");
  return { steps, update: asTags(update), recap: asTags(recap), work };
}
