import type { ExtensionCommandContext, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { announceCopy } from "./copies.ts";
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
  /** `on`, `off` and `set` are added, and the bare command toggles. */
  subcommands: Record<string, Subcommand>;
  /** Runs after `guard.enabled` was set. */
  onSwitch?(ctx: ExtensionContext): void;
  /** Runs after `set`, for whatever was built from the old settings. */
  onSet?(ctx: ExtensionContext): void;
}

/** Offers the next word. A complete line gets no list, since an open list would take the Enter. */
function complete(lines: { text: string; description?: string }[], typed: string) {
  const prefix = typed.toLowerCase();
  const wordCount = (text: string) => text.split(" ").length;
  const matches = lines.filter(
    ({ text }) => text.toLowerCase().startsWith(prefix) && wordCount(text) === wordCount(prefix),
  );
  if (matches.length === 0 || matches.some(({ text }) => text.length === prefix.length)) return null;
  return matches.map(({ text, description }) => ({ value: text, label: text.split(" ").at(-1) ?? text, description }));
}

export function registerGuardCommand(guard: Guard, spec: CommandSpec): void {
  const switchTo = (enabled: boolean): Subcommand => ({
    description: `Turn it ${enabled ? "on" : "off"} for this session`,
    run(_argument, ctx) {
      guard.setEnabled(enabled, ctx);
      spec.onSwitch?.(ctx);
      return `${guard.name} is ${enabled ? "on" : "off"}.`;
    },
  });
  const set: Subcommand = {
    description: "Show or change a setting for this session",
    argument: "[name] [value]",
    run(argument, ctx) {
      const outcome = guard.liveSettings.set(argument);
      if (typeof outcome !== "string") return void guard.notify(ctx, outcome.problem, "warning");
      spec.onSet?.(ctx);
      return outcome;
    },
  };
  const subcommands = new Map(Object.entries({ on: switchTo(true), off: switchTo(false), ...spec.subcommands, set }));
  const forms = [...subcommands].map(([word, { argument }]) => (argument ? `${word} ${argument}` : word));

  announceCopy(guard.pi, guard.name, spec.description);
  guard.pi.registerCommand(spec.name, {
    description: spec.description,
    getArgumentCompletions(prefix) {
      const words = [...subcommands].map(([text, { description }]) => ({ text, description }));
      const settings = guard.liveSettings.completions().map((line) => ({ ...line, text: `set ${line.text}` }));
      return complete([...words, ...settings], prefix);
    },
    async handler(args, ctx) {
      const [, word = "", argument = ""] = args.trim().match(/^(\S*)\s*(.*)$/s) ?? [];
      const subcommand = word ? subcommands.get(word.toLowerCase()) : switchTo(!guard.enabled);
      if (!subcommand || (argument && !subcommand.argument)) {
        guard.notify(ctx, `Usage: /${spec.name} ${forms.join(" | ")}`, "warning");
        return;
      }
      const output = await subcommand.run(argument, ctx);
      if (output)
        guard.notify(ctx, word ? output : `${output} To see its state without switching it: /${spec.name} status`);
    },
  });
}
