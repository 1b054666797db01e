import { isChinese } from "@pi-guards/guard-core/replies";
import { createRunStopper, defineGuard, trackUserInput } from "@pi-guards/pi-kit";
import { registerRunawayCommand } from "./command.ts";
import { defineLoopRecords } from "./records.ts";
import type { Session } from "./session.ts";
import { settingsSchema } from "./settings.ts";
import { watchTurns } from "./steps/turn-loops.ts";
import { watchStreams } from "./stream-loops.ts";

export default defineGuard(
  { name: "repetition-guard", settingsKey: "repetitionGuard", schema: settingsSchema },
  (guard) => {
    const session: Session = {
      guard,
      records: defineLoopRecords(guard.pi),
      stopRun: createRunStopper(guard),
      chinese: false,
      onProgress() {},
      input: trackUserInput(guard, (text) => {
        session.chinese = isChinese(text) ?? session.chinese;
        streams.startUserTurn();
        turns.startUserTurn();
      }),
    };
    const streams = watchStreams(session);
    const turns = watchTurns(session);
    registerRunawayCommand(session, streams.retriesLeft);
  },
);
