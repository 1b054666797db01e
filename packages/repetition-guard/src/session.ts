import type { AssistantMessage } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { type createRunStopper, type Guard, matchesModel, modelName, type UserInput } from "@pi-guards/pi-kit";
import type { LoopRecords } from "./records.ts";
import type { Folds } from "./replies/folds.ts";
import type { Settings } from "./settings.ts";

/** What the parts of the guard share. */
export interface Session {
  guard: Guard<Settings>;
  records: LoopRecords;
  folds: Folds;
  stopRun: ReturnType<typeof createRunStopper>;
  input: UserInput;
  /** Whether the user last wrote in Chinese. */
  chinese: boolean;
  /** Whether the user has said that the latest reply is to be left alone. */
  leftAlone: boolean;
  /** Called for each tool result that shows real progress: a new successful result, or a real change. */
  onProgress(): void;
  /** Has the next request sampled differently. */
  loosenNextRequest(): void;
}

export const modelOf = (reply: AssistantMessage) => modelName({ provider: reply.provider, id: reply.model });

/** A virtual model and the model it routes to can each be excluded. */
export function isWatched({ guard }: Session, reply: AssistantMessage, { model }: ExtensionContext): boolean {
  const names = [modelOf(reply), ...(model ? [modelName(model)] : [])];
  return guard.enabled && !names.some((name) => matchesModel(name, guard.settings.excludedModels));
}
