import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import { isChinese } from "@pi-guards/guard-core/internal/replies/language";
import { createRunStopper, defineGuard, trackUserInput } from "@pi-guards/pi-kit";
import { registerRunawayCommand } from "./command.ts";
import { limitCommands } from "./command-timeout.ts";
import { defineLoopRecords } from "./records.ts";
import { createFolds } from "./replies/folds.ts";
import { watchReplies } from "./replies/watch-replies.ts";
import type { Session } from "./session.ts";
import { settingsSchema } from "./settings.ts";
import { watchToolLoops } from "./tool-loops/watch-tool-loops.ts";

export default defineGuard(
  { name: "repetition-guard", settingsKey: "repetitionGuard", schema: settingsSchema },
  (guard) => {
    const folds = createFolds(guard.pi);
    const session: Session = {
      guard,
      records: defineLoopRecords(guard.pi, folds),
      folds,
      stopRun: createRunStopper(guard),
      chinese: false,
      leftAlone: false,
      onProgress: () => replies.progress(),
      loosenNextRequest: () => replies.loosenNextRequest(),
      input: trackUserInput(guard, (text) => {
        session.chinese = isChinese(text) ?? session.chinese;
        replies.startUserMessage();
        toolLoops.startUserMessage(text);
      }),
    };
    guard.on("session_start", (_event, ctx) => {
      const sightingIn = (entry: SessionEntry) =>
        session.records.interventions.read([entry]).find((read) => read.scope === "stream");
      if (ctx.mode === "tui") folds.load(ctx.sessionManager.getEntries(), sightingIn);
    });
    const replies = watchReplies(session);
    const toolLoops = watchToolLoops(session);
    limitCommands(session);
    registerRunawayCommand(session, replies);
  },
);
