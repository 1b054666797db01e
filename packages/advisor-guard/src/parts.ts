import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Admission } from "./admission.ts";
import type { Delivery } from "./delivery.ts";
import type { Log } from "./log.ts";
import type { ModelChoice } from "./model-choice.ts";
import type { StalenessOf } from "./staleness.ts";
import type { UserTurn } from "./user-turn.ts";

/** What the reviews, the command and the gate on other extensions' advice share. */
export interface Parts {
  admission: Admission;
  delivery: Delivery;
  log: Log;
  models: ModelChoice;
  stalenessOf: StalenessOf;
  turn: UserTurn;
  /** False while the guard is off, and in a Pi that a watched agent started. */
  isWatching(): boolean;
  /** Saves the log and redraws the footer. */
  publish(ctx: ExtensionContext): void;
}
