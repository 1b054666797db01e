// How much each word matters when two notes are compared. Any word not listed is a topic, and a new topic makes a new
// note. `*` stands for all inflections.

export const CLAIM_WORDS = {
  /** Comes and goes without changing what is claimed. */
  noise: `a an the this that these those it its itself they them their there here is are was were be been being am has have
    had having do does did doing will would can could may might i me my we our you your which who what where whose how
    still again already just simply really actually currently now yet ever even also please kindly right very quite
    clearly obviously probably likely possibly possible potential* perhaps maybe apparently definitely certainly
    completely entirely totally fully at anywhere any anything anymore longer get gets got getting seem* appear* reminder
    remember mentioned noted said earlier previously note leftover sure way own such one ones thing things itself properly
    的 了 地 得 着 过 吧 啊 呢 是 有 被 把 将 会 都 也 很 就 还 仍 仍然 依然 还是 已 已经 这 那 这个 那个 这条 这里 该 此 个 一个 一下 你 我 它 其 里 中 里面 可能 可以 目前 现在 进行 直接 做`,
  /** Makes a clause an instruction. */
  duty: "should must need* ought shall consider ensure better 请 請 应 应该 应当 需要 必须 要 建议 务必 记得",
  not: `no not never none nothing neither nor without missing lack* absent omit* forgot forget forgotten avoid* exclude*
    nicht kein keine niet geen pas non 不 没 没有 沒有 未 无 别 不要 勿 缺少 缺 缺失 从未 尚未`,
  /** Joins clauses. */
  conjunction: `and but so because since therefore thus hence although though however otherwise then when whenever while
    if whereas 因为 由于 所以 因此 但 但是 而且 并且 并 否则 如果 然后`,
  /** Joins words; matters only when it is all that changed. */
  link: "of in on to into onto from for with as via through about during within inside across over per upon against 在 时 从 到 向 对 和 与 给 为 进",
  /** Narrows a claim; matters even when it is all that was added. */
  qualifier: "by or only unless until too always all each every some both once up out back off 或 只 太 所有 每",
  order: "before after instead rather than 之前 之后 先 再 而不是",
  /** Says what to do about a fault that an earlier note only described. */
  remedy: `add* remove* delete* fix* set put write provide* introduce* restore* handle* rid 加 加上 添加 增加 补上 去掉 删除 删掉 移除 修复 修改 改掉`,
  /** Too general to make a finding of their own, unless nothing else changed. */
  weak: `use* make* made cause* lead* led result* mean* meant allow* let* contain* include* hold* held keep* kept leave* left
    remain* stay* go goes going gone went come* came happen* occur* end ends ended become* give* gave given take* took
    taken look* see* seen show* shown say* try* tried risk* issue* problem* bug* case* code
    function method value* exist* present whole entire new current actual
    real able due past place* point* part* apply* perform* involve* produce* trigger* vulnerable subject prone hole* vulnerability
    instance* situation* scenario* chance* danger* attempt* manage* tend* wind* turn* sit* sits live* lying bring* brought require*
    导致 造成 引起 使用 用 存在 出现 发生 问题 风险 情况 包含 含有 让 使`,
};

/** Words that reviewers swap freely. Each group is one term, named by its first word. */
export const SYNONYMS = `remove,delete,erase,去掉,删除,删掉,移除 add,加,加上,添加,增加,补上 folder,directory,dir whole,entire
  each,every,all to,into,onto 保存,存储 in,within,inside because,since when,whenever,if instead,rather verify,validate,check
  ignore,discard,swallow,disregard,skip,miss,overlook depend,rely throw,raise,thrown large,big,huge small,tiny docs,documentation,doc
  config,configuration argument,arg parameter,param database,db repository,repo variable,var environment,env
  temporary,temp application,app error,exception break,broken,broke build,built,construct write,written,wrote
  find,found lose,lost,loss send,sent run,ran,execute hide,hidden choose,chosen catch,caught begin,start
  limit,cap,bound change,modify,alter reveal,disclose fetch,retrieve store,persist stale,outdated,obsolete
  wrong,incorrect safe,secure finish,finishing verify,verification compare,comparison divide,division
  fail,failure expire,expiry,expiration forever,endless,endlessly,infinite,infinitely,indefinitely
  recurse,recursion,recursive hold,held keep,kept leave,left show,shown,display freeze,frozen,hang,hung
  create,creation sanitize,sanitise initialize,initialise,init serialize,serialise
  plaintext,cleartext image,picture,photo collide,collision,clash analyse,analyze behavior,behaviour concatenate,concat duplicate,duplication leak,leakage slow,slowly
  overwrite,overwritten,clobber 2,two 3,three 4,four 5,five 6,six 7,seven 8,eight 9,nine 10,ten
  校验,验证,检查 泄漏,泄露 导致,造成,引起 因为,由于 使用,用 一直,持续,不断 抛出,抛 写死,硬编码`;

/** Common in English and rare elsewhere: they show that the lists above apply to a note. */
export const ENGLISH_MARKERS = "the and are is not with this that should has have never be it from missing without you";

/** Verbs that open an instruction even with no article after them. */
export const IMPERATIVES = `add remove delete fix use make call run move put set write check verify validate update keep
  replace avoid do close escape quote restore return handle wrap pass try stop say mention clear test commit
  rename release drop revert document limit unstage`;
