// Everything that the ladder tells a model. Small models copy what they are shown, so try changes on a live one.
import type { Stall } from "./stalls.ts";

const ENGLISH = {
  correction: "A first attempt at your reply was discarded, because it kept repeating {sample}. Say each thing once.",
  forcefulCorrection:
    "Several attempts at your reply were discarded, because they kept repeating {sample}. " +
    "Take another line of thought, and keep it short.",
  mayBeMeant:
    "Earlier attempts at your reply were cut off, because they kept repeating {sample}. " +
    "If the request needs that repetition, send it in full. If not, say each thing once.",
  readFirst: "Read the file {sample} first.",
  attempt: (number: number) => `(Attempt ${number}.)`,
  carryOn: "Carry on with the task.",
  answer: "Give your complete answer to the request.",
  repetitiveArguments:
    "That tool call did not run. If the repetition was meant, send the call again, or generate the text with a script.",
  earlierCallsRan:
    "The rest of your reply was cut off, because it kept repeating itself. Only the tool calls shown above ran, once each.",
  savedThinking: "Part of your reasoning so far, quoted:",
  stalls: {
    empty: "Your last reply was empty.",
    "thinking-only": "Your last reply held only thinking, which the user does not see.",
    "thinking-limit": "Your last reply used up its length on thinking. Think only briefly now.",
    "written-call":
      "Your last reply wrote a tool call as plain text, so nothing ran. " +
      "Make it a real tool call, or put it in a code block with an explanation if it was only an example.",
    "missing-call": "Your last reply ended for a tool call, but none arrived.",
    "gave-up": "A tool call failed, and its change was not made.",
    "broken-off": "Your last reply broke off before the step that it announced.",
  } satisfies Record<Stall, string>,
  finish: "If work remains, take the next step, and repeat none that is done. Otherwise give your complete answer.",
  cutByMistake:
    "One of your replies was cut off by mistake, near {sample}. That repetition is wanted: send it in full.",
};

const CHINESE: typeof ENGLISH = {
  correction: "你的上一次回复因不断重复 {sample} 而被丢弃。每件事只说一次。",
  forcefulCorrection: "你的多次回复都因不断重复 {sample} 而被丢弃。请换一条思路，并尽量简短。",
  mayBeMeant: "你此前的回复因不断重复 {sample} 而被中断。如果请求需要这样的重复，请完整发送；否则每件事只说一次。",
  readFirst: "请先读取文件 {sample}。",
  attempt: (number) => `（第 ${number} 次尝试。）`,
  carryOn: "请继续完成任务。",
  answer: "请针对请求给出完整的回答。",
  repetitiveArguments: "那个工具调用没有执行。如果重复是有意的，请再发送一次，或用脚本生成这些内容。",
  earlierCallsRan: "你的回复的其余部分因不断重复而被中断。只有上面显示的工具调用各执行了一次。",
  savedThinking: "你此前的部分推理（引用）：",
  stalls: {
    empty: "你的上一条回复是空的。",
    "thinking-only": "你的上一条回复只有思考内容，用户看不到。",
    "thinking-limit": "你的上一条回复把长度都用在了思考上。现在请简短思考。",
    "written-call":
      "你的上一条回复把工具调用写成了普通文本，因此没有执行。请发起真正的工具调用；如果只是示例，请放入代码块并加以说明。",
    "missing-call": "你的上一条回复因工具调用而结束，但没有收到任何调用。",
    "gave-up": "有一个工具调用失败了，它的修改没有生效。",
    "broken-off": "你的上一条回复在预告的步骤之前就中断了。",
  },
  finish: "如果还有工作，请执行下一步，不要重复已完成的步骤；否则请给出完整的回答。",
  cutByMistake: "你的一条回复在 {sample} 附近被误中断。那里的重复是需要的：请完整地重新发送。",
};

export const wordingFor = (chinese = false) => (chinese ? CHINESE : ENGLISH);

/** As a JSON string, quoted text cannot end its quotes, start a line or open a tag of its own. */
export const quote = (text: string) => JSON.stringify(text).replaceAll("<", "\\u003c");

export const withSample = (template: string, sample: string) => template.replaceAll("{sample}", () => quote(sample));

/** The correction that undoes a cut once the conversation has moved on. */
export const askForCutReply = (sample: string, chinese?: boolean) =>
  withSample(wordingFor(chinese).cutByMistake, sample);
