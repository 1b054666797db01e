export type Core = typeof import("@pi-guards/guard-core");

/** The built guard-core, which is what users run. */
export const loadCore = (): Promise<Core> =>
  import(new URL("../packages/guard-core/dist/index.js", import.meta.url).href);

export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))] ?? 0;

export const median = (values: number[]) => percentile(values, 0.5);

export const rounded = (value: number) => Number(value.toPrecision(3));
