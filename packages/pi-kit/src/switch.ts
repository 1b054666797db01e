import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { warnOnce } from "./notify.ts";
import { defineRecords } from "./records.ts";

/** The ways that people write a switch. */
export function parseSwitch(text: string): boolean | undefined {
  if (/^(on|true|yes|1)$/i.test(text)) return true;
  return /^(off|false|no|0)$/i.test(text) ? false : undefined;
}

/** Whether the user switched a guard, by its command, its flag or its environment variable. */
export function createSwitch(pi: ExtensionAPI, name: string) {
  const variable = `PI_${name.toUpperCase().replaceAll("-", "_")}`;
  const records = defineRecords<{ enabled: boolean }>(pi, { type: `${name}:switch`, version: 1 });
  // It takes a value because Pi hands the next word to any flag, and a boolean one would lose the prompt.
  pi.registerFlag(name, { type: "string", description: `Switch ${name} on or off for this run (or set ${variable})` });
  let position: boolean | undefined;

  function read(source: string, value: unknown, ctx: ExtensionContext): boolean | undefined {
    if (typeof value !== "string" || value.trim() === "") return undefined;
    const enabled = parseSwitch(value.trim());
    if (enabled === undefined) warnOnce(ctx, `${source} takes on or off, so ${JSON.stringify(value)} is ignored.`);
    // The word that the flag took may have been the prompt, so a script must not take this run for a success.
    if (enabled === undefined && source !== variable && !ctx.hasUI) process.exitCode = 1;
    return enabled;
  }

  return {
    get position() {
      return position;
    },
    set(enabled: boolean): void {
      position = enabled;
      records.append({ enabled });
    },
    /** The latest wish wins: a command since Pi started, the flag, the variable, then a resumed session's command. */
    restore(ctx: ExtensionContext): void {
      const entry = ctx.sessionManager.getEntries().findLast((candidate) => records.read([candidate]).length > 0);
      const commanded = entry && records.read([entry])[0]?.enabled;
      const launched = read(`--${name}`, pi.getFlag(name), ctx) ?? read(variable, process.env[variable], ctx);
      const isFresh = entry && Date.parse(entry.timestamp) >= Date.now() - 1000 * process.uptime();
      position = isFresh ? commanded : (launched ?? commanded);
    },
  };
}
