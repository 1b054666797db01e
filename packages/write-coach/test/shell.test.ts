import { expect, it } from "vitest";
import { heredocTargets, readHeredoc } from "../src/heredoc.ts";
import { withDriveLetter } from "../src/target.ts";

const plain = { path: "a.ts", content: "one $x\n", append: false, closed: true };

it.each([
  ["cat > a.ts <<'EOF'\none $x\nEOF", {}],
  ["\ncat <<\"END\" >'a b.ts'\none $x\nEND\n", { path: "a b.ts" }],
  ["tee a.ts >/dev/null <<-\\EOF\n\tone $x\n\tEOF", {}],
  ["cat <<'EOF' | tee a.ts\none $x\nEOF", {}],
  ["cat >| a.ts <<'EOF' # the entry point\none $x\nEOF", {}],
  ["cat >> a.ts <<EOF\none\nEOF", { append: true, content: "one\n" }],
  ["cat > a.ts <<'EOF'\none $x\n", { closed: false }],
])("a write can stand for %j", (command, differences) => {
  expect(readHeredoc(command)).toEqual({ ...plain, ...differences });
});

it.each([
  ["mv a.ts b.ts && cat > a.ts <<'EOF'\nx\nEOF", "a.ts"],
  ["cat > a.ts <<'EOF'\nx\nEOF\nnode a.ts", "a.ts"],
  ["cat > a.ts <<'EOF'; node a.ts\nx\nEOF", "a.ts"],
  ["cat > a.ts <<EOF\n$x\nEOF", "a.ts"],
  ["cat > a.ts <<EOF\r\nx\r\nEOF\r\nls", "a.ts"],
  ["cd src\ncat > 'a b.ts' <<EOF\nx\nEOF", "src/a b.ts"],
  ["cat <<EOF | sort > a.ts\nx\nEOF", "a.ts"],
  ["ssh box cat > a.ts <<EOF\nx\nEOF", "a.ts"],
])("no write can stand for %j, but its file is watched", (command, path) => {
  expect(readHeredoc(command)).toBeUndefined();
  expect(heredocTargets(command)).toContain(path);
});

it.each(['cat > "$OUT" <<EOF\nx\nEOF', "cat > a.ts <<< word", "echo > a.ts"])("leaves alone %j", (command) => {
  expect([readHeredoc(command), heredocTargets(command)]).toEqual([undefined, []]);
});

it("reads Git Bash paths as Pi does on Windows", async () => {
  const paths = new URL("utils/paths.js", import.meta.resolve("@earendil-works/pi-coding-agent"));
  const { normalizeWindowsShellPath } = await import(paths.href);
  for (const path of ["/c/src/a.ts", "/c", "/mnt/d/a", "/cygdrive/E/a/", "//c/a", "/c/a\\b", "/src/a", "c/a"])
    expect(withDriveLetter(path)).toBe(normalizeWindowsShellPath(path));
  expect(withDriveLetter("/c/src/a.ts")).toBe("C:\\src\\a.ts");
});
