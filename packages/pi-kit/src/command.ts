import type { ExtensionCommandContext, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Guard } from "./define-guard.ts";

export interface Subcommand {
  description: string;
  /** Such as `[path]`. Without it, anything after the word shows the usage. */
  argument?: string;
  /** Returns the text to show the user, if any. */
  run(argument: string, ctx: ExtensionCommandContext): string | undefined | Promise<string | undefined>;
}

export interface CommandSpec {
  /** Without the slash. */
  name: string;
  description: string;
  /** `on` and `off` are added, and the bare command toggles. */
  subcommands: Record<string, Subcommand>;
  /** Runs after `guard.enabled` was set. */
  onSwitch(ctx: ExtensionContext): void;
}

export function registerGuardCommand(guard: Guard, spec: CommandSpec): void {
  const switchTo = (enabled: boolean): Subcommand => ({
    description: `Turn it ${enabled ? "on" : "off"} for this session`,
    run(_argument, ctx) {
      guard.setEnabled(enabled);
      spec.onSwitch(ctx);
      return `${guard.name} is ${enabled ? "on" : "off"}.`;
    },
  });
  const subcommands = new Map(Object.entries({ on: switchTo(true), off: switchTo(false), ...spec.subcommands }));
  const forms = [...subcommands].map(([word, { argument }]) => (argument ? `${word} ${argument}` : word));

  guard.pi.registerCommand(spec.name, {
    description: spec.description,
    getArgumentCompletions(prefix) {
      const items = [...subcommands]
        .filter(([word]) => word.startsWith(prefix.toLowerCase()))
        .map(([word, { description }]) => ({ value: word, label: word, description }));
      return items.length > 0 ? items : null;
    },
    async handler(args, ctx) {
      const [, word = "", argument = ""] = args.trim().match(/^(\S*)\s*(.*)$/s) ?? [];
      const subcommand = word ? subcommands.get(word.toLowerCase()) : switchTo(!guard.enabled);
      if (!subcommand || (argument && !subcommand.argument)) {
        guard.notify(ctx, `Usage: /${spec.name} ${forms.join(" | ")}`, "warning");
        return;
      }
      const output = await subcommand.run(argument, ctx);
      if (output) guard.notify(ctx, output);
    },
  });
}
