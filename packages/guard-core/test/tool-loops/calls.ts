export const ok = (name, args, result = "ok") => ({ name, args, result, isError: false });
export const failed = (name, args, result) => ({ name, args, result, isError: true });
export const bash = (command, result = "(no output)") => ok("bash", { command }, result);
export const bashFails = (command, result) => failed("bash", { command }, `${result}\n\nCommand exited with code 1`);
export const read = (path, result = `contents of ${path}`) => ok("read", { path }, result);
export const edit = (path, oldText, newText) => ok("edit", { path, edits: [{ oldText, newText }] }, `Edited ${path}`);
/** A word of letters alone, for any number. */
export const word = (n) => `${n * 7919 + 104729}`.replace(/\d/g, (digit) => "kamotiresu"[digit]);
export const page = (from, count, file = 0) => times(count, (n) => `let ${word(file * 1000 + from + n)};`).join("\n");
export const times = (count, make) => Array.from({ length: count }, (_, n) => make(n)).flat();
