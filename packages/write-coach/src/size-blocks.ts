import { defineRecords, type Guard } from "@pi-guards/pi-kit";

export type SizeBlocks = ReturnType<typeof createSizeBlocks>;

/** How often each file was blocked for size. This counts for the whole session, whatever the branch. */
export function createSizeBlocks(guard: Guard) {
  const records = defineRecords<{ key: string }>(guard.pi, { type: "write-coach:size-block", version: 1 });
  const counts = new Map<string, number>();
  const tally = ({ key }: { key: string }) => counts.set(key, (counts.get(key) ?? 0) + 1);

  guard.on("session_start", (_event, ctx) => {
    counts.clear();
    records.read(ctx.sessionManager.getEntries()).forEach(tally);
  });

  return {
    counts: counts as ReadonlyMap<string, number>,
    add(key: string): void {
      records.append({ key });
      tally({ key });
    },
  };
}
