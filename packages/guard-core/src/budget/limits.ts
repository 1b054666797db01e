/** Fills in defaults, and refuses a limit that is not a number of at least `minimum`. */
export function withDefaults<Limits extends Record<string, number>>(
  defaults: Limits,
  given: Partial<Record<keyof Limits, number>>,
  minimums: Partial<Record<keyof Limits, number>> = {},
): Record<keyof Limits, number> {
  const limits: Record<keyof Limits, number> = { ...defaults };
  for (const name of Object.keys(defaults) as (keyof Limits & string)[]) {
    const [value, minimum] = [given[name] ?? limits[name], minimums[name] ?? 1];
    if (typeof value !== "number" || !(value >= minimum)) {
      throw new RangeError(`${name} must be a number of at least ${minimum}, not ${String(value)}`);
    }
    limits[name] = value;
  }
  return limits;
}
