/** What one attempt used. A server reports no `usage` for a stream that was cut. */
export interface Spent {
  usage: object | undefined;
  outputChars: number;
}

const CHARS_PER_TOKEN = 4;

function sum(a: unknown, b: unknown): unknown {
  if (typeof a === "number" && typeof b === "number") return a + b;
  if (!a || !b || typeof a !== "object" || typeof b !== "object" || Array.isArray(a)) return a ?? b;
  const sums = Object.entries(b).map(([key, value]) => [key, sum(Reflect.get(a, key), value)]);
  return { ...a, ...Object.fromEntries(sums) };
}

/** Adds up each count. `estimate` stands in for an attempt that has output but no report. */
export function totalUsage<Usage>(own: Usage, others: Spent[], estimate: (outputTokens: number) => object): Usage {
  const usages = others.map(
    ({ usage, outputChars }) => usage ?? (outputChars ? estimate(Math.ceil(outputChars / CHARS_PER_TOKEN)) : {}),
  );
  return usages.reduce<unknown>(sum, own) as Usage;
}
