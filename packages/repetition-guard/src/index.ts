import { isChinese } from "@pi-guards/guard-core/replies";
import { createRunStopper, defineGuard, trackUserInput } from "@pi-guards/pi-kit";
import { registerRunawayCommand } from "./command.ts";
import { limitCommands } from "./command-timeout.ts";
import { defineLoopRecords } from "./records.ts";
import { watchReplies } from "./replies/watch-replies.ts";
import type { Session } from "./session.ts";
import { settingsSchema } from "./settings.ts";
import { watchToolLoops } from "./tool-loops/watch-tool-loops.ts";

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
        toolLoops.startUserMessage(text);
      }),
    };
    const replies = watchReplies(session);
    const toolLoops = watchToolLoops(session);
    limitCommands(session);
    registerRunawayCommand(session, replies);
  },
);
