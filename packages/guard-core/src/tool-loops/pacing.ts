/** Polling is fair until it has used up both. */
const FAIR_SECONDS = 40 * 60;
const FAIR_WAITS = 200;
export const MIN_WAIT_SECONDS = 1;
/** A call this slow may be waiting without saying so. */
const SLOW_SECONDS = 5;

// `grep "sleep 5"` does not sleep.
const SLEEP =
  /\b(?!(?<=(?<!sh -l?c |ssh \S+ )["'])sleep \d+["'])sleep(?: -s(?:econds)? |\s+|\()(\d{1,6}(?:\.\d+)?)([mh]?)/gi;
const UNSTATED_SLEEP = /\bsleep(?: "?\$|\([a-z])|\bdo sleep /;
const WAITING_COMMAND =
  /\s(?:--)?(?:wait|watch|rollout)(?:\s|$)|\/(?:a?wait|poll)[\W_]|\btimeout (?:\/t |\w{1,6} tail )|\bsetTimeout\(/;
const WAITING_NAME = /(?:^|[^a-z])(?:a?wait|sleep|poll|delay|yield|block(?:ing)?)(?![a-z])|[a-z](?:Wait|Sleep|Poll)/;

/** `sleeps`: the seconds that a command says it sleeps. `mayWait`: it, its tool or an argument is named for waiting. */
type Wait = { sleeps: number; mayWait: boolean; key: number };

export function statedWaitOf(command: string, names: string[]) {
  let sleeps = UNSTATED_SLEEP.test(command) ? MIN_WAIT_SECONDS : 0;
  for (const [, amount, unit] of command.matchAll(SLEEP))
    sleeps += Number(amount) * (unit === "h" ? 3600 : unit === "m" ? 60 : 1);
  return { sleeps, mayWait: WAITING_COMMAND.test(command) || names.some((name) => WAITING_NAME.test(name)) };
}

/** Tells polling from repeating. After each wait, every call may run once more without counting as a repeat. */
export function createPacing() {
  let [total, waits] = [0, 0];
  let paid: Set<number> | undefined;
  const isFair = () => total <= FAIR_SECONDS || waits <= FAIR_WAITS;
  const isPaidFor = (key: number) => isFair() && paid !== undefined && !paid.has(key);

  return {
    allows: ({ key, sleeps }: Wait) => isPaidFor(key) || (isFair() && sleeps >= MIN_WAIT_SECONDS),
    record({ key, sleeps, mayWait }: Wait, seconds?: number) {
      // A call whose name suggests waiting counts as a wait only if it really took that long.
      const lasted = Math.max(sleeps, seconds ?? (mayWait ? SLOW_SECONDS : 0));
      const waited = sleeps >= MIN_WAIT_SECONDS || (mayWait && lasted >= MIN_WAIT_SECONDS);
      total += lasted;
      if (waited) [paid, waits] = [new Set(), waits + 1];
      if (!isPaidFor(key)) return lasted >= SLOW_SECONDS && total <= FAIR_SECONDS ? "slow" : "hasty";
      if (paid && paid.add(key).size > FAIR_WAITS) paid = undefined;
      return waited ? "waited" : "paid";
    },
    restart(): void {
      total = waits = 0;
    },
  };
}
