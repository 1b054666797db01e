// What the model reads about its steps, and the reason a run is stopped for.
import type { TurnLoopFinding } from "@pi-guards/guard-core/tool-loops";

const ENGLISH = {
  repeatedMessage:
    "You have sent the same message several times in a row, quoted: {sample}\n" +
    "Do not send it again. Take a different step, or give your complete answer and say what is stopping you.",
  signals: {
    "no-progress": "Your recent calls only repeat earlier ones, with the same results.",
    "returning-failure": "This call keeps failing in the same way.",
    "edit-revert": "You keep making this same change.",
    "no-op-edit": "Your edits replace text with itself, and change nothing.",
  },
  note: "Doing it again will not help. Try a different approach, or tell the user what is stopping you. If you are waiting for something, sleep between checks.",
  block: "Not run, because it is part of a loop. If you go on repeating it, the run will be stopped.",
};

const CHINESE: typeof ENGLISH = {
  repeatedMessage:
    "你已连续多次发送同一条消息（引用）：{sample}\n不要再发送它。请换一个步骤，或给出完整的回答并说明遇到的阻碍。",
  signals: {
    "no-progress": "你最近的调用只是在重复之前的调用，结果也相同。",
    "returning-failure": "这个调用一直以同样的方式失败。",
    "edit-revert": "你在反复做同一处修改。",
    "no-op-edit": "你的编辑用原文替换原文，没有任何改动。",
  },
  note: "再试一次也无济于事。请换一种方法，或告诉用户遇到了什么阻碍。如果是在等待，请在两次检查之间使用 sleep。",
  block: "此调用属于循环的一部分，未被执行。如果继续重复，本次运行将被终止。",
};

const wording = (chinese: boolean) => (chinese ? CHINESE : ENGLISH);
const fill = (template: string, sample: string) =>
  template.replace("{sample}", () => JSON.stringify(sample).replaceAll("<", "\\u003c"));

export function turnLoopWarning({ signal, sample }: TurnLoopFinding, blocked: boolean, chinese: boolean): string {
  const words = wording(chinese);
  if (signal === "repeated-message") return fill(words.repeatedMessage, sample);
  return ["[repetition-guard]", ...(blocked ? [words.block] : []), words.signals[signal], words.note].join(" ");
}

// Constant, because Pi decides from an error's text whether to retry it.
export const STUCK_IN_TURNS =
  "repetition-guard stopped the run: the model kept repeating the same steps without progress, despite warnings. " +
  "Tell it what to do differently, or use /runaway off.";
