// The vocabulary of notes that say nothing, in English and Chinese. A note with any other word is real, so a word
// belongs here only if it cannot name a fault. `*` stands for all inflections.

export const FILLER_WORDS = {
  glue: `or a an the this that these those it its there here is are was were be been being am has have had having do does
    did doing will would can could may might shall to of in on at for from with by as about into so up out off over
    around along through down upon within per than such what which who how you your yours yourself they their them
    all any anything every everything each something thing things
    additionally new same now then today currently current present presently moment point stage time times far
    yet still again already just simply really very quite pretty rather truly totally entirely completely fully
    absolutely definitely certainly indeed overall generally basically actually exactly officially mostly largely
    please kindly immediately right latest last recent recently previous prior next final
    finally later since both also either way side whole entire much lot look* seem* appear* sound* feel* hereby
    get* got come* came going make* made take* taken give* gave given let lets remain* stay* left worth worthy
    whatsoever anymore meantime otherwise therefore thus hence anyway anyways carefully closely thoroughly
    free own perspective standpoint front pace accordingly usual juncture round turn turns session iteration conversation
    transcript activity situation agent assistant forward onward onwards ahead head heading headed seriously honestly frankly mission
    above folks glance
    或 的 了 地 得 着 吧 啊 呢 呀 哦 啦 是 有 在 都 也 很 就 还 已 再 请 請 这 那 此 该 本 个 些 条 次 点 对于 会 被 把 给 来 去 到 上 下
    中 里 做 你 您 它 可以 可 能 已经 已經 目前 当前 當前 现在 現在 暂时 暫時 暂 一切 全部 所有 整体 总体 任何 其他 其它 更多 别的 额外
    进一步 進一步 什么 什麼 啥 看起来 看起來 看上去 看来 似乎 非常 十分 挺 相当 完全 基本 均 新 明显 重大 值得 特别 一 一下 一条 这里
    这次 本次 本轮 这一轮 此时 为止 至今 最新 最近 之前 刚才 以上 最后 立即 马上 即可 就行 按 按照 照 方向 代理 助手 智能体 方面 地方 内容 仍然 依然 这边 那边 将 现状 这个 那个 这些 往下 状态 情况 步
    正在 好说 节奏 作为 下一次 下次 下一步`,
  // Harmless beside praise, but "no status" and "out of order" are findings.
  setting: `one direction path course track order place shape hand scope line lines view part step* phase cycle context
    status state model team batch`,
  // Harmless in "no blocking issues", but not in "blocking call" or "still pending".
  grade: `else other another more further additional extra noteworthy notable significant major minor serious obvious apparent critical urgent immediate real particular
    specific meaningful substantive constructive useful relevant material important outstanding pending blocking
    actionable evident visible glaring remaining open red fresh special`,
  // Harmless alone or said of the advisor, but not in "it is null" or "duplicate test".
  blank: `null nil undefined empty blank placeholder duplicate redundant unchanged noisy only some
    before earlier previously repeating repeated 略 空 重复`,
  self: "sorry apologies i me my mine myself we us our advisor adviser watcher watchers reviewer reviewers observer 我 我们 我們 顾问 审查者",
  approval: `good great fine ok okay k alright nice nicely excellent perfect perfectly awesome wonderful fantastic
    brilliant superb splendid lovely beautiful beautifully terrific amazing impressive cool neat neatly tidy clean cleanly
    clear solid sound sensible reasonable acceptable adequate appropriate satisfactory satisfied happy pleased glad
    correct correctly accurate proper properly valid well smooth smoothly steady steadily strong thorough careful
    tested covered according simple minimal focused concise completes control elegant readable straightforward logical coherent consistent aligned structured organized organised written
    handled handling healthy safe safely normal nominal expected intended planned requested promising productive efficient effective
    competent methodical confident comfortable sufficient sense agree* approve approved endorse* concur* accept* like love lgtm
    sgtm kudos bravo congrats congratulations thumbs green pass passes passed passing works worked working
    success* successfully succeed* done complete completed completion finished accomplished achieved resolved
    addressed sorted settled covers sane sensibly wise smart decent polished outstandingly flawless nailed settles fulfilled satisfies met meets matches delivered ready set confirmed verified progress*
    好 不错 不錯 棒 良好 正常 正确 正確 合理 顺利 順利 完美 优秀 出色 漂亮 清晰 稳 稳定 妥当 妥 对 行 没错 同意 赞同 认可 满意 符合 预期 通过 过 按计划 就这样 简洁 没毛病
    完成 完毕 完 搞定 就绪 成功 确认 进展 進展 无误 干得 写得很好 已解决 已经解决 到位 靠谱 规范 得当 稳妥`,
  flow: `stop* halt* cease* end* finish finishing conclude* wrap* quit continue* proceed* proceeding carry* keep* kept go goes move*
    press* resume ship enough
    停 停止 停下 快停下 继续执行 结束 結束 继续 繼續 保持 推进 进行 加油 收工 到此 前进`,
  problem: `issue* problem* problematic concern* blocker* objection objections complaint* worry worries worrying qualms misgivings gripes hiccups snags showstopper* pitfall* flags nit nits
    nitpick* risk* trouble bug bugs defect* flaw* mistake* fault* regression* wrong amiss alarming unusual suspicious
    ordinary surprise* reservation* quibble* obstacle* deviation* finding findings errors harm
    问题 問題 异常 異常 风险 風險 错误 异议 隐患 毛病 担心 顾虑 疑虑 不妥`,
  advice: `advice advise* advisory advisories suggest* recommend* remark* observation observations assessment verdict pointers guidance critique criticism opinion*
    thought* intervention intervene* interrupt* interject* interfere* action* attention correction* follow reason cause
    help assistance information address contribution news commentary insight* say* said raise* flag flagging flagged mention* contribute* offer*
    speak* chime* weigh* tell* share*
    建议 建議 意见 意見 补充 補充 说 說 指出 提出 提 提醒 干预 介入 操作 关注 注意 评论 打扰 发言 看法 回复`,
  // The advisor's output, or a part of the program: "no input" is filler, "the input is new" is not.
  output: `note notes comment* input* feedback message* warning* alert* report* reply replies response* update updates
    review reviews notice* reminder* content 消息 反馈 报告 审查 审阅 评审 更新 留言`,
  work: `work job task* change* edit* diff* patch* fix* code implementation* approach* plan* strategy solution* summary
    answer* result* outcome test tests refactor* logic design reasoning analysis explanation effort* goal* objective objectives
    request requirement requirements instructions modification* adjustment* improvement* revision* user writeup execution
    choice* decision* idea
    任务 任務 工作 代码 代碼 实现 實現 方案 方法 思路 计划 修改 改动 更改 调整 测试 測試 结果 总结 回答 逻辑 要求 用户 处理`,
  perception: `see* saw seen find found spot spotted noticed detect* identified observe* watch* monitor* check* reviewed
    reviewing examine* inspect* scan* read went gone think* believe* know* tell add adding send* sending stand stands jump*
    catch* caught wait* await* listen* eye eyes arise* emerge* happen* warrant* merit* deserve* call
    发现 發現 看 看到 观察 觀察 检查 监控 等待 等 觉得 认为 发送 留意 见`,
  chatter: `yes yep yeah yup okie dokie sure mm mhm hm hmm hmmm uh um oh ah aha huh eh meh hello hi hey bye goodbye cheers thanks thank thx
    apologize apologise oops noise spam noted acknowledge* ack understood roger gotcha copy
    silent silently silence quiet quietly idle standing standby signing repeat
    noop na tbd lorem ipsum asdf ping pong eom applicable
    嗯 哈 好的 收到 明白 了解 知道 谢谢 謝謝 感谢 辛苦 抱歉 对不起 不好意思 沉默 安静 待命 再见`,
  retraction: "ignore disregard forget retract* withdraw* scratch nevermind mind 忽略 撤回",
  need: "need* require* necessary warranted 需要 需 要 必要 用",
  duty: "should must ought 应该 應該 应 必须",
  no: "no zero without 没有 沒有 没 沒 无 無 未 毋",
  nothing: "nothing none",
  not: "not never neither nor 不 别 不要 勿",
  condition: "if unless when whenever until case 如果 如 若 除非",
  and: "and but 并 并且 且 和 但 但是",
};

export type FillerClass = keyof typeof FILLER_WORDS;

/** Words that announce a repeat, as in "THIRD AND FINAL NOTICE" or "as I said before". */
export const NAG_WORDS = {
  announcement: `reminder* remind* notice* warning* warned alert* attempt* repeat* reiterate* restate* again time times note
    noted said say saying told telling asked asking mentioned stated flagged raised pointed update advisory listen
    advice escalation* escalating priority urgent* urgency critical* important* attention emergency fyi ps heads nag try strike
    once unresolved unaddressed unfixed twice thrice round follow insist* stress* emphasize* ping nudge plea heartbeat
    提醒 警告 通知 重申 重复 再次 强调 注意 紧急 重要 次 遍 说`,
  ordinal: `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
    fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth fortieth fiftieth hundredth umpteenth nth
    one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen
    nineteen twenty thirty forty fifty 第 一 二 两 三 四 五 六 七 八 九 十`,
  emphasis: `i we you am is are was have has had this that it the a my for as and to of up out no not number now already
    before earlier previously above last final very more yet another still extreme* absolute* serious* really
    please highest high top maximum utmost severe major friendly gentle quick just many several will keep
    ignored blocker concern nit must so me let level turns
    我 已经 再 最后 最终 请 了 过 非常 如前所述`,
};

/** Nouns that a number may follow or precede. */
export const NUMBERED_WORDS = {
  /** The number says where the fault is, so it is never a counter. */
  place: `line* row* column* col page* step* test* case* item* issue* finding* problem* bug* pr ticket* commit* section*
    chapter* task* part* file* table* figure* rule* error* code* status port* version* migration* index id
    行 列 页 步 步骤 项 条 测试 问题`,
  /** The number may count the advisor's own calls, though a program has such things too. */
  tally: `call* request* message* check* pass* review* turn* round* cycle* iteration* update* poll* tick* time* note*
    advisory advisories observation* 轮 次 遍`,
};

/** Filler that the rule cannot derive from its words. */
export const FILLER_PHRASES = [
  "n/a",
  "test",
  "todo",
  "note",
  "no-op",
  "pass",
  "no change",
  "no changes",
  "keep it up",
  "same as before",
  "as before",
  "good luck",
  "as i said",
  "test message",
  "see above",
  "ditto",
  "spot on",
  "同上",
];
