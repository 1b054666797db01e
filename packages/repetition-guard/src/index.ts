import { isChinese } from "@pi-guards/guard-core/replies";
import { createRunStopper, defineGuard, trackUserInput } from "@pi-guards/pi-kit";
import { registerRunawayCommand } from "./command.ts";
import { defineLoopRecords } from "./records.ts";
import { watchReplies } from "./replies/watch-replies.ts";
import type { Session } from "./session.ts";
import { settingsSchema } from "./settings.ts";
import { watchTurns } from "./steps/turn-loops.ts";

export default defineGuard(
  { name: "repetition-guard", settingsKey: "repetitionGuard", schema: settingsSchema },
  (guard) => {
    const session: Session = {
      guard,
      records: defineLoopRecords(guard.pi),
      stopRun: createRunStopper(guard),
      chinese: false,
      leftAlone: false,
      onProgress: () => replies.refill(),
      input: trackUserInput(guard, (text) => {
        session.chinese = isChinese(text) ?? session.chinese;
        replies.startUserMessage();
        turns.startUserTurn(text);
      }),
    };
    const replies = watchReplies(session);
    const turns = watchTurns(session);
    registerRunawayCommand(session, replies);
  },
);
