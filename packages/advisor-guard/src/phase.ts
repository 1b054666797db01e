// Where the agent's run stands. Whether to review, deliver or wake depends on this alone.

export type Phase =
  /** A run is under way. */
  | "working"
  /** Under way again after Esc, with no word from the user since. */
  | "resumed"
  /** The run gave its final answer, and Pi is about to settle. */
  | "answered"
  /** The run ended any other way. Pi may still retry it. */
  | "ended"
  /** Settled after a final answer. */
  | "resting"
  /** Settled with no answer to follow up, or with the user's next prompt on its way. */
  | "idle"
  /** The user pressed Esc. */
  | "interrupted"
  /** The session is gone. */
  | "closed";

export type RunEvent = "prompt" | "user-message" | "start" | "answer" | "end" | "abort" | "settle" | "shutdown";

/** An event that a phase does not list leaves it as it is. */
const TRANSITIONS: Record<Exclude<Phase, "closed">, Partial<Record<RunEvent, Phase>>> = {
  working: { answer: "answered", end: "ended", settle: "idle" },
  resumed: { "user-message": "working", settle: "interrupted" },
  answered: { start: "working", settle: "resting" },
  ended: { start: "working", settle: "idle" },
  // Pi refuses a prompt if a run starts while it is preparing one.
  resting: { start: "working", prompt: "idle" },
  idle: { start: "working" },
  interrupted: { start: "resumed" },
};

export function nextPhase(phase: Phase, event: RunEvent): Phase {
  if (phase === "closed" || event === "shutdown") return "closed";
  return event === "abort" ? "interrupted" : (TRANSITIONS[phase][event] ?? phase);
}

export const mayWake = (phase: Phase) => phase === "answered" || phase === "resting";
/** Whether a note has no step of this run left to ride on. */
export const isOver = (phase: Phase) => phase === "resting" || phase === "idle" || phase === "interrupted";
