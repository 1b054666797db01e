export { type Card, renderCard } from "./card.ts";
export { type CommandSpec, registerGuardCommand, type Subcommand } from "./command.ts";
export { type CutMethod, cutReply, enableCutting, wasCut } from "./cut-stream.ts";
export { defineGuard, type Guard, type GuardSpec } from "./define-guard.ts";
export { matchesModel } from "./models.ts";
export { defineRecords, type Records, type Versioned } from "./records.ts";
export { escapeTagText, terminalSafe } from "./safe-text.ts";
export { createRunStopper } from "./stop-run.ts";
export { trackUserInput, type UserInput } from "./user-input.ts";
