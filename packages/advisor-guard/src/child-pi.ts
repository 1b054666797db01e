import type { AdvisorGuard } from "./settings.ts";

/** Holds the id of the Pi process whose agent is watched. Whatever that agent starts inherits it. */
const WATCHED_BY = "PI_ADVISOR_GUARD_PARENT";

/** Tells whether this Pi was started by a watched agent, whose watcher already sees what comes of it. */
export function trackParent(guard: AdvisorGuard): () => boolean {
  const ownId = String(process.pid);
  const isChild = Boolean(process.env[WATCHED_BY]) && process.env[WATCHED_BY] !== ownId;
  guard.on("turn_start", () => {
    if (isChild) return;
    if (guard.enabled) process.env[WATCHED_BY] = ownId;
    else delete process.env[WATCHED_BY];
  });
  // The variable that switches the guard is inherited too, but a flag is meant for this Pi.
  return () => isChild && !guard.pi.getFlag(guard.name);
}
