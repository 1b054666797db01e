import { shorten } from "../text.ts";
import type { Backlog } from "../work/backlog.ts";
import { DETAIL, type Item, type Step } from "../work/steps.ts";
import { tagged } from "./prompts.ts";
import type { Route } from "./route.ts";

export interface Digest {
  /** The oldest pending steps, as many as fit. The others wait for the next review. */
  steps: Step[];
  /** Those steps, and a summary of the work before them. */
  update: string;
  recap: string;
  /** Both before they were escaped, for telling what a note points at. */
  work: string;
}

export interface DigestLimits {
  /** Detail is cut to fit this. Every step still gets its least. */
  roomChars: number;
  /** Steps beyond this wait. */
  maxUpdateChars: number;
  maxRecapChars: number;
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

/** How many of `groups` fit in `space` at the least detail. */
function countFitting(groups: readonly (readonly Item[])[], space: number, room = space): number {
  let used = 0;
  const over = groups.findIndex((items) => {
    used += sizeAt(items, 0, space);
    return used > room;
  });
  return over < 0 ? groups.length : over;
}

const masks = new WeakMap<Item, { mask: Route["mask"]; text: string }>();

/** Masks before shortening, since half a credential is no longer recognized. */
async function render(items: readonly Item[], detail: number, space: number, mask: Route["mask"]): Promise<Item[]> {
  const rendered: Item[] = [];
  for (const item of items) {
    const limit = limitOf(item, detail, space);
    if (limit === 0) continue;
    const known = masks.get(item);
    const text = known?.mask === mask ? known.text : await mask(item.text);
    masks.set(item, { mask, text });
    rendered.push({ tag: item.tag, text: shorten(text, limit) });
  }
  return rendered;
}

export async function digestOf(backlog: Backlog, limits: DigestLimits, mask: Route["mask"]): Promise<Digest> {
  const { maxUpdateChars, maxRecapChars } = limits;
  const groups = backlog.pending.map(({ items }) => items);
  const steps = backlog.pending.slice(0, Math.max(1, countFitting(groups, maxUpdateChars)));
  const items = steps.flatMap((step) => step.items);
  let detail = 1;
  while (detail > 0.01 && sizeAt(items, detail, maxUpdateChars) > Math.min(limits.roomChars, maxUpdateChars))
    detail *= 0.8;

  // Work cannot be judged without the requests that it serves, so those come first.
  const requests = backlog.requests.slice();
  const past = backlog.earlier.flatMap((step) => step.items).filter(({ tag }) => /^tool_|^answer$/.test(tag));
  const brief = past.map((item) => (item.tag === "answer" ? { ...item, tag: "agent" as const } : item));
  const newestFirst = [...requests.toReversed(), ...brief.toReversed()];
  const kept = new Set(
    newestFirst.slice(
      0,
      countFitting(
        newestFirst.map((item) => [item]),
        maxRecapChars,
      ),
    ),
  );
  const recalled = [...requests, ...brief].filter((item) => kept.has(item));

  const [recap, update] = [
    await render(recalled, 0, maxRecapChars, mask),
    await render(items, detail, maxUpdateChars, mask),
  ];
  const asTags = (some: Item[]) => some.map(({ tag, text }) => tagged(tag, text)).join("\n");
  const work = [...recap, ...update].map(({ text }) => text).join("\n");
  return { steps, update: asTags(update), recap: asTags(recap), work };
}
