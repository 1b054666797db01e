import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { type PiOptions, withPi } from "./run-pi.ts";
import type { Sandbox } from "./sandbox.ts";
import type { ModelRequest } from "./script.ts";
import { until } from "./until.ts";

export interface Terminal {
  /** Types text without sending it. */
  type(text: string): void;
  /** Presses keys by their tmux names, such as `Enter`, `Escape`, `C-o` and `M-Enter`. */
  press(...keys: string[]): void;
  /** Types text and presses Enter. */
  submit(text: string): Promise<void>;
  resize(columns: number): void;
  /** The screen and its scrollback. */
  screen(options?: { colors?: boolean }): string;
  /** Resolves with the screen once it shows this. */
  waitFor(text: string | RegExp): Promise<string>;
  requests: ModelRequest[];
  sandbox: Sandbox;
}

/** Runs Pi's TUI in a private tmux server, and hands it to `drive` once it accepts input, or shows `ready`. */
export function runTui<T>(
  options: PiOptions & { columns?: number; rows?: number; ready?: string },
  drive: (terminal: Terminal) => Promise<T>,
): Promise<T> {
  const { columns = 100, rows = 50, ready = "[Extensions]" } = options;
  return withPi(options, async ({ requests }, sandbox, argv) => {
    const env = { ...sandbox.env, LANG: "C.UTF-8", COLORTERM: "truecolor" };
    const tmux = (...args: string[]) =>
      execFileSync("tmux", ["-S", join(sandbox.home, "tmux"), ...args], { cwd: sandbox.cwd, env, encoding: "utf8" });
    const screen: Terminal["screen"] = ({ colors } = {}) => tmux("capture-pane", colors ? "-peN" : "-p", "-S", "-");
    const waitFor: Terminal["waitFor"] = (text) =>
      until(
        () => {
          const shown = screen();
          return (typeof text === "string" ? shown.includes(text) : text.test(shown)) ? shown : "";
        },
        () => `${text} on this screen:\n${screen()}`,
      );
    const type = (text: string) => void tmux("send-keys", "-l", "--", text);
    const press = (...keys: string[]) => void tmux("send-keys", ...keys);
    const resize = (width: number) => void tmux("resize-window", "-x", `${width}`);
    const submit = async (text: string) => {
      // After a trailing space no completion list is open to take the Enter.
      type(`${text} `);
      await waitFor(text.slice(0, 40));
      press("Enter");
    };

    const session = ["new-session", "-d", "-x", `${columns}`, "-y", `${rows}`, process.execPath, ...argv];
    tmux("start-server", ";", "set", "-s", "extended-keys", "on", ";", ...session);
    try {
      await waitFor(ready);
      return await drive({ type, press, submit, resize, screen, waitFor, requests, sandbox });
    } finally {
      tmux("kill-server");
    }
  });
}
