// Everything the model reads, and the reasons a run is stopped for.
import type { Settings } from "./settings.ts";

const ENGLISH = {
  correction:
    "Your last reply was cut off because it kept repeating itself. The repeated text, quoted: {sample}\n" +
    "Do not continue it. Give your complete answer now, from the beginning, since the user may see only your next " +
    "message. If the repetition was intended, produce it another way, such as with a short script.",
  forcefulCorrection:
    "You looped AGAIN and were cut off. The repeated text, quoted: {sample}\n" +
    "STOP. Another loop may end the run with no answer. Drop this line of reasoning and give your best complete " +
    "answer now, as briefly as you can, saying what remains uncertain. Do not type out repetitive content: " +
    "generate it with a script, or describe it.",
  callsNotRun: "None of the tool calls in that reply ran.",
};

const CHINESE: typeof ENGLISH = {
  correction:
    "你的上一条回复因不断重复而被中断。重复的内容（引用）：{sample}\n" +
    "不要接着写这段内容。请现在从头给出完整的回答，因为用户可能只看得到你的下一条消息。" +
    "如果重复是有意的，请改用其他方式生成，例如写一个简短的脚本。",
  forcefulCorrection:
    "你再次陷入循环，回复又被中断。重复的内容（引用）：{sample}\n" +
    "立即停止。再次循环可能导致本次运行在没有回答的情况下结束。放弃这条思路，现在就尽量简短地给出完整的回答，" +
    "并说明仍不确定之处。不要逐字输出重复性内容：请用脚本生成，或加以描述。",
  callsNotRun: "那条回复中的工具调用都没有执行。",
};

const wording = (chinese: boolean) => (chinese ? CHINESE : ENGLISH);

/** As a JSON string, the sample cannot end its quotes, start a line or open a tag of its own. */
const quote = (sample: string) => JSON.stringify(sample).replaceAll("<", "\\u003c");
const fill = (template: string, sample: string) => template.replaceAll("{sample}", () => quote(sample));

export function correctionFor(
  cut: { sample: string; retry: number; hadCalls: boolean },
  settings: Settings,
  chinese: boolean,
): string {
  const words = wording(chinese);
  const template =
    cut.retry > 1
      ? (settings.forcefulCorrection ?? settings.correction ?? words.forcefulCorrection)
      : (settings.correction ?? words.correction);
  return fill(template, cut.sample) + (cut.hadCalls ? `\n${words.callsNotRun}` : "");
}

// These stand in the model's own earlier reply.
export const CUT_MARK = "[cut off here]";
export const cutThinking = (thinking: string) => `[Unfinished reasoning]\n${thinking}`;
export const unrunCall = (name: string, rawArguments: string) => `[Call to ${name}, not run]\n${rawArguments}`;

// Constant, because Pi decides from an error's text whether to retry it.
export const ABORTED_FOR_LOOP = "repetition-guard cut this reply because it was looping.";
export const OUT_OF_RETRIES =
  "repetition-guard stopped the run: the model kept repeating itself and no retries are left. " +
  "Rephrase the request or try another model. If the repetition is wanted, use /runaway off.";
