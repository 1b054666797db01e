import { defineGuard } from "@pi-guards/pi-kit";
import { registerCallChecks } from "./check-calls.ts";
import { createCoach } from "./coach.ts";
import { registerCommand } from "./command.ts";
import { registerDraftTool } from "./draft-tool.ts";
import { registerEditHelp } from "./edits/index.ts";
import { policy } from "./messages.ts";
import { registerReminder } from "./reminder.ts";
import { registerRenderers } from "./render.ts";
import { registerSalvage } from "./salvage.ts";
import { removedSettings, settingsSchema } from "./settings.ts";

const spec = { name: "write-coach", settingsKey: "writeCoach", schema: settingsSchema, removedSettings };

export default defineGuard(spec, (guard) => {
  registerEditHelp(guard);
  const coach = createCoach(guard);

  guard.on("before_agent_start", ({ systemPromptOptions }, ctx) => {
    if (coach.canWrite() && coach.isOn("steer") && coach.coachesModel(ctx)) {
      systemPromptOptions.sections.large_files = policy(guard.settings);
      coach.isDeclared = true;
    }
  });

  registerCallChecks(coach);
  registerSalvage(coach);
  registerDraftTool(coach);
  registerRenderers(coach);
  registerReminder(coach);
  registerCommand(coach);
});
