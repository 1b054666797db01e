import type { AdvisorGuard } from "../settings.ts";

/** Holds the id of the Pi process whose agent is watched. Whatever that agent starts inherits it. */
const WATCHED_BY = "PI_ADVISOR_GUARD_PARENT";

/** A terminal server that the agent started keeps the variable long after that Pi has gone. */
function isRunning(processId: number): boolean {
  try {
    return process.kill(processId, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Tells whether this Pi was started by a watched agent, whose watcher already sees what comes of it. */
export function trackParent(guard: AdvisorGuard) {
  const parentId = Number(process.env[WATCHED_BY]);
  let isChild = parentId > 0 && parentId !== process.pid && isRunning(parentId);
  guard.on("turn_start", () => {
    if (isChild) return;
    if (guard.enabled) process.env[WATCHED_BY] = String(process.pid);
    else delete process.env[WATCHED_BY];
  });
  return {
    /** A child watches only if it was given the flag: the guard's environment variable is inherited too. */
    isWatching: () => guard.enabled && (!isChild || Boolean(guard.pi.getFlag(guard.name))),
    /** Call it when the user switches the guard in this Pi. */
    disown(): void {
      isChild = false;
    },
  };
}
