// Only what can mean nothing else belongs here. Anything that might be a finding is left to a judge.

/** A note is filler if each of its clauses is one of these. */
export const FILLER_PHRASES =
  `stop, stop now, stop here, please stop, just stop, halt, enough, continue, please continue,
proceed, carry on, keep going, go on, go ahead, done, all done, we are done, i am done, finished, complete, task complete,
the task is complete, ok, okay, yes, yep, good, fine, great, nice, perfect, all good, all fine, all clear, all set, lgtm,
looks good, looks good to me, looks fine, everything looks good, so far so good, good work, good job, great work,
great job, nice work, well done, keep it up, on track, ship it, approved, agreed, thanks, thank you, noted, understood,
acknowledged, standing by, none, n/a, nothing, nothing to add, nothing to report, nothing to flag, nothing further,
nothing else, no issue, no issues, no issues found, no problem, no problems, no concerns, no findings, no advice,
no advice needed, no further advice, no further input, no action needed, no notes, no comment, no objections, really,
hmm, 好, 好的, 停止, 继续, 请继续, 完成, 任务完成, 收到, 谢谢, 很好, 没问题, 没有问题, 一切正常, 看起来不错, 暂无建议, 无需修改`
    .split(",")
    .map((phrase) => phrase.trim());

/** What an advisor puts before or after a note to say that it is repeating itself: "THIRD NOTICE", "Reminder 4". */
export const REMINDER = new RegExp(
  "^(?:(?:first|second|third|\\p{L}+(?:[rnx]th|fth|ghth)|\\d+(?:st|nd|rd|th)|final|last|urgent|and|very) )*" +
    "(?:reminder|notice)(?: #?\\d+)?$|" +
    "^(?:(?:once )?again|as (?:i said|noted|mentioned)(?: before| earlier)?|for the \\S+ time|i have said this \\d+ times)$|" +
    "^(?:第.{1,3}次|再次)提醒$",
  "u",
);

/** A number after one of these says where, and so is never a counter. */
export const PLACE = /\b(?:line|row|column|page|test|case|step|item|section|port|version|issue)s? #?\d|行/;
