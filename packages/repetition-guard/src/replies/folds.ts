// Shows the repeats of a cut reply as one line. The session keeps them, and the cut's card shows them when expanded.
import type { AssistantMessage } from "@earendil-works/pi-ai";
import type { ExtensionAPI, SessionEntry } from "@earendil-works/pi-coding-agent";
import { firstChars } from "@pi-guards/guard-core/internal/text/clip";
import type { ReplySighting, StreamSighting } from "./cards.ts";

/** Fewer repeats than this take about as much room as the line that would stand for them. */
const MIN_FOLDED_CHARS = 200;

export type Folds = ReturnType<typeof createFolds>;

export function createFolds(pi: ExtensionAPI) {
  const repeatsByCut = new Map<string, { block: string; repeats: string }>();
  const keyOf = ({ at, sample }: StreamSighting) => `${at} ${sample}`;

  function add(sighting: ReplySighting, content: AssistantMessage["content"]): void {
    if (sighting.scope !== "stream") return;
    const blocks = content.flatMap((part) =>
      part.type !== sighting.channel ? [] : part.type === "text" ? part.text : part.thinking,
    );
    const block = blocks.findLast((text) => text.includes(sighting.sample)) ?? "";
    const repeats = block.slice(firstChars(block, sighting.onset).length).trim();
    if (repeats.length >= MIN_FOLDED_CHARS) repeatsByCut.set(keyOf(sighting), { block: block.trim(), repeats });
  }

  pi.registerMarkdownTransformer?.(
    (markdown, { isStreaming }) => {
      const cut = isStreaming ? undefined : [...repeatsByCut.values()].find(({ block }) => markdown.endsWith(block));
      if (!cut) return markdown;
      const start = markdown.slice(0, -cut.repeats.length).trimEnd();
      return `${start}\n\n… ${cut.repeats.length.toLocaleString("en")} characters of repeats, in the card below`;
    },
    { messageTypes: ["assistant", "assistant-thinking"] },
  );

  return {
    add,
    repeatsOf: (sighting: StreamSighting) => repeatsByCut.get(keyOf(sighting))?.repeats,
    /** `sightingIn` reads an intervention, which follows its reply. */
    load(entries: SessionEntry[], sightingIn: (entry: SessionEntry) => ReplySighting | undefined): void {
      let content: AssistantMessage["content"] = [];
      for (const entry of entries) {
        if (entry.type === "message" && entry.message.role === "assistant") content = entry.message.content;
        const sighting = sightingIn(entry);
        if (sighting) add(sighting, content);
      }
    },
  };
}
