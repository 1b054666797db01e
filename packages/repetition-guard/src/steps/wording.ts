// What the model reads about its steps, and the reason a run is stopped for.
import type { TurnLoopFinding } from "@pi-guards/guard-core/tool-loops";

const ENGLISH = {
  "repeated-message":
    "You have sent the same message several times in a row. Take a different step, or give your complete answer " +
    "and say what is stopping you.",
  "copied-calls": "Skipped: a copy of an earlier call in this reply. Use that call's result.",
  "no-progress": "Your recent calls show nothing that you have not already seen.",
  "returning-failure": "This call keeps failing in the same way.",
  "failure-run": "Your recent calls keep failing.",
  "edit-revert": "You keep making this same change.",
  "no-op-edit": "Your edits replace text with itself, and change nothing.",
  "do-nothing": "Your recent commands do nothing. Call the tool that you need, or answer the user.",
  advice:
    "Try a different approach, or tell the user what is stopping you. If you are waiting for something, sleep " +
    "between checks. If you mean to repeat a command, put the repeats in one script.",
  block: "Not run, because it is part of a loop. If you go on repeating it, the run will be stopped.",
};

const CHINESE: typeof ENGLISH = {
  "repeated-message": "你已连续多次发送同一条消息。请换一个步骤，或给出完整的回答并说明遇到的阻碍。",
  "copied-calls": "已跳过：与本条回复中之前的调用相同。请使用那次调用的结果。",
  "no-progress": "你最近的调用没有带来任何新内容。",
  "returning-failure": "这个调用一直以同样的方式失败。",
  "failure-run": "你最近的调用接连失败。",
  "edit-revert": "你在反复做同一处修改。",
  "no-op-edit": "你的编辑用原文替换原文，没有任何改动。",
  "do-nothing": "你最近的命令没有任何作用。请调用你需要的工具，或回答用户。",
  advice:
    "请换一种方法，或告诉用户遇到了什么阻碍。如果是在等待，请在两次检查之间使用 sleep。" +
    "如果确实需要重复执行命令，请把它们写进一个脚本。",
  block: "此调用属于循环的一部分，未被执行。如果继续重复，本次运行将被终止。",
};

/** No warning quotes the loop, since small models copy what they are shown. */
export function stepWarning({ signal }: TurnLoopFinding, blocked: boolean, chinese: boolean): string {
  const words = chinese ? CHINESE : ENGLISH;
  if (signal === "repeated-message") return words[signal];
  if (signal === "copied-calls") return `[repetition-guard] ${words[signal]}`;
  const advice = signal === "do-nothing" ? [] : [words.advice];
  return ["[repetition-guard]", ...(blocked ? [words.block] : []), words[signal], ...advice].join(" ");
}

// Constant, because Pi decides from an error's text whether to retry it. Without "aborted" it suggests a bug report.
export const STUCK_IN_STEPS =
  "repetition-guard stopped the run: the model kept repeating the same steps without progress, despite warnings, " +
  "so the task was aborted. Tell it what to do differently, or use /runaway off.";
