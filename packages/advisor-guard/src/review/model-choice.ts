import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Api, Model } from "@earendil-works/pi-ai";
import { type ExtensionContext, getAgentDir } from "@earendil-works/pi-coding-agent";
import { defineRecords, modelName } from "@pi-guards/pi-kit";
import { costNotice, unknownModel } from "../messages.ts";
import type { AdvisorGuard } from "../settings.ts";

function findModel(ctx: ExtensionContext, name: string): Model<Api> | undefined {
  // A model's id may hold slashes of its own.
  const [provider = "", ...id] = name.split("/");
  const model = ctx.modelRegistry.find(provider, id.join("/"));
  return model && ctx.modelRegistry.hasConfiguredAuth(model) ? model : undefined;
}

/** True once for each Pi installation, and always if that cannot be written down. */
function isFirstRun(guardName: string): boolean {
  const path = join(getAgentDir(), `${guardName}.json`);
  try {
    writeFileSync(path, '{ "version": 1, "costNoticeShown": true }\n', { flag: "wx" });
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "EEXIST";
  }
}

/** Picks the watcher's model: the session's override, else the setting, else the session's own model. */
export function createModelChoice(guard: AdvisorGuard, isWatching: () => boolean) {
  const overrides = defineRecords<{ model: string }>(guard.pi, { type: `${guard.name}:model`, version: 1 });
  let override = "";
  let reportedName: string | undefined;
  let hasStarted = false;
  const chosenName = () => override || guard.settings.model.trim();

  /** Nothing if the model is unknown: another is never tried, since the user chose where the text may go. */
  function resolve(ctx: ExtensionContext): Model<Api> | undefined {
    const name = chosenName();
    if (!name) return ctx.model;
    const model = findModel(ctx, name);
    if (!model && reportedName !== name) guard.notify(ctx, unknownModel(name), "warning");
    reportedName = model ? undefined : name;
    return model;
  }

  guard.on("session_start", (_event, ctx) => {
    override = overrides.read(ctx.sessionManager.getEntries()).at(-1)?.model ?? "";
  });
  guard.on("agent_start", (_event, ctx) => {
    const model = isWatching() && !hasStarted ? resolve(ctx) : undefined;
    if (!model) return;
    hasStarted = true;
    if (isFirstRun(guard.name)) guard.notify(ctx, costNotice(modelName(model)));
  });

  return {
    resolve,
    describe: (ctx: ExtensionContext) =>
      chosenName() || `${ctx.model ? modelName(ctx.model) : "none"} (the session's model)`,
    /** Sets the model for this session, or with "" goes back to the setting. False if Pi cannot use it. */
    choose(ctx: ExtensionContext, name: string): boolean {
      if (name && !findModel(ctx, name)) return false;
      override = name;
      overrides.append({ model: name });
      return true;
    },
  };
}
