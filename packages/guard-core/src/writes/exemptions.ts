import picomatch from "picomatch";
import { SIZE_EXEMPT_GLOBS } from "./size.ts";

/**
 * Whether `path` is exempt from the size limits, by a built-in glob or one of `globs`. Give it with forward slashes,
 * relative to the project if it is inside. A glob matches at any depth unless it starts with `./` or `/`.
 */
export function isSizeExempt(path: string, globs: readonly string[] = []): boolean {
  return [...SIZE_EXEMPT_GLOBS, ...globs].some((glob) => {
    const anchored = /^\.?\//.test(glob);
    const pattern = (anchored ? glob.replace(/^\.?\//, "") : `**/${glob}`).replace(/\/$/, "/**");
    return pattern !== "" && picomatch.isMatch(path.replace(/^\//, ""), pattern, { dot: true, windows: false });
  });
}
