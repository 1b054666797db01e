// What the model reads about its calls. Nothing here quotes the loop, since small models copy what they are shown.
import type { PolicyFinding } from "./policy.ts";

const ENGLISH = {
  "no-progress": "Your recent calls show nothing that you have not already seen.",
  "returning-failure": "This call keeps failing in the same way.",
  "failure-run": "Your recent calls keep failing.",
  "edit-revert": "You keep making this same change.",
  "do-nothing": "Your recent calls do nothing.",
  "repeated-message": "You have sent the same message several times in a row.",
  "copied-calls":
    "Skipped: a copy of an earlier call in this reply. Use that call's result, or send the call in a reply of its " +
    "own if it must run again.",
  afterCopies: "Skipped, because copies of a call before it were skipped. Send it again if you still need it.",
  reread: "Read the file, and base your next change on what it holds now.",
  mend: "Read the error, and change the call or fix the cause first.",
  moveOn: "Use what you have, and take the next step.",
  pace: "If you are waiting, sleep between checks. If you mean to repeat a command, put the repeats in one script.",
  orSay: "If you cannot go on, tell the user what is stopping you.",
};

const CHINESE: typeof ENGLISH = {
  "no-progress": "你最近的调用没有带来任何新内容。",
  "returning-failure": "这个调用一直以同样的方式失败。",
  "failure-run": "你最近的调用接连失败。",
  "edit-revert": "你在反复做同一处修改。",
  "do-nothing": "你最近的调用没有任何作用。",
  "repeated-message": "你已连续多次发送同一条消息。",
  "copied-calls":
    "已跳过：与本条回复中之前的调用相同。请使用那次调用的结果；如果确实需要再次执行，请在新的回复中单独发送。",
  afterCopies: "已跳过：它之前的重复调用没有执行。如果仍然需要，请重新发送。",
  reread: "请先读取文件，再根据它现在的内容修改。",
  mend: "请阅读错误信息，先修改调用或解决原因。",
  moveOn: "请利用已有的信息，进行下一步。",
  pace: "如果是在等待，请在两次检查之间使用 sleep。如果确实需要重复执行命令，请把它们写进一个脚本。",
  orSay: "如果无法继续，请告诉用户遇到了什么阻碍。",
};

type Sentence = keyof typeof ENGLISH;

const say = (sentences: Sentence[], chinese: boolean) =>
  ["[repetition-guard]", ...sentences.map((sentence) => (chinese ? CHINESE : ENGLISH)[sentence])].join(" ");

function adviceFor({ signal, callKind }: PolicyFinding): Sentence[] {
  if (callKind === "edit") return ["reread"];
  const step = signal === "returning-failure" || signal === "failure-run" ? "mend" : "moveOn";
  const mayWait = callKind === "command" && (signal === "returning-failure" || signal === "no-progress");
  return mayWait ? [step, "pace"] : [step];
}

/** The correction for a `note` or a `correct`. */
export const toolLoopCorrection = (finding: PolicyFinding, chinese: boolean) =>
  say([finding.signal, ...adviceFor(finding), "orSay"], chinese);

/** The result of a call that a `block` refused. */
export const skippedCallResult = (isCopy: boolean, chinese: boolean) =>
  say([isCopy ? "copied-calls" : "afterCopies"], chinese);
