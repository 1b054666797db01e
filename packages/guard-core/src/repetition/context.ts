import type { History } from "./history.ts";
import { Request } from "./request.ts";
import { SEARCHED_CHARS, type Stretch } from "./stretch.ts";
import type { LoopDetectorOptions, LoopSignal } from "./types.ts";

/** A file sent twice is probably meant. This is about 8,000 tokens, which is what a real loop then wastes. */
const RESENT_ROOM_CHARS = 30_000;
/** A request may ask for several repetitions, but a loop that pauses now and then must not renew its room for ever. */
const MAX_ASKED_STRETCHES = 4;
/** Searching the text costs more than a block of signals, so an answer stands for this long. */
const ANSWER_LIFE_CHARS = 256;

/** What is known from outside the stream: the user's message and earlier cuts. Asked only once there is a suspect. */
export class Context {
  private readonly options: LoopDetectorOptions;
  private readonly history: History;
  private request: Request | undefined;
  private readonly asked = new Map<LoopSignal, { onset: number; roomChars: number; expiresAt: number }>();
  private excusedChars = 0;
  private excusedUpTo = 0;

  constructor(options: LoopDetectorOptions, history: History) {
    this.options = options;
    this.history = history;
  }

  /** Whether the stretch is meant, and still within its room. */
  excuses(stretch: Stretch): boolean {
    const at = this.history.length;
    const total = this.excusedChars + at - Math.max(stretch.onset, this.excusedUpTo);
    const askedChars = this.askedChars(stretch);
    const isAsked = at - stretch.onset < askedChars && total < MAX_ASKED_STRETCHES * askedChars;
    if (!isAsked && !(total <= RESENT_ROOM_CHARS && this.getsRoom())) return false;
    this.excusedChars = total;
    this.excusedUpTo = at;
    return true;
  }

  private getsRoom(): boolean {
    const { channel, earlierCuts = [], followsCalls = false, hasRoom = false } = this.options;
    const isResent = earlierCuts.some((cut) => cut.channel === "tool" && cut.signal !== "repeated-call");
    return hasRoom || (channel === "tool" && (isResent || followsCalls));
  }

  private askedChars({ signal, onset, unitChars }: Stretch): number {
    const { history, options } = this;
    if (!options.request) return 0;
    const known = this.asked.get(signal);
    if (known?.onset === onset && history.length < known.expiresAt) return known.roomChars;
    this.request ??= new Request(options.request);
    const text = history.tail(Math.min(history.length - onset, SEARCHED_CHARS));
    const found = this.request.roomFor({ text, unitChars: unitChars(), channel: options.channel });
    // The text that follows a repetition must not take its room away.
    const roomChars = Math.max(found, known?.onset === onset ? known.roomChars : 0);
    this.asked.set(signal, {
      onset,
      roomChars,
      expiresAt: Math.max(onset + roomChars, history.length + ANSWER_LIFE_CHARS),
    });
    return roomChars;
  }
}
