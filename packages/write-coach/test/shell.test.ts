import { expect, it } from "vitest";
import { findHeredocs } from "../src/heredoc.ts";
import { withDriveLetter } from "../src/target.ts";

const plain = { path: "a.ts", content: "one $x\n", append: false, expands: false, closed: true };

it.each([
  ["cat > a.ts <<'EOF'\none $x\nEOF", {}],
  ['cat <<"END" >a.ts\none $x\nEND\nnode a.ts', {}],
  ["mkdir -p src && cd src && cat > 'a b.ts' << 'EOF'\none $x\nEOF\n", { path: "src/a b.ts" }],
  ["tee a.ts >/dev/null <<-\\EOF\n\tone $x\n\tEOF", {}],
  ["cat <<'EOF' | tee a.ts\none $x\nEOF", {}],
  ["cat >| a.ts <<'EOF' # the entry point\none $x\nEOF", {}],
  ["cat > a.ts <<'EOF' || exit 1\none $x\nEOF", {}],
  ["cat >> a.ts <<EOF\none $x\nEOF", { append: true, expands: true }],
  ["cat > a.ts <<'EOF'\none $x\n", { closed: false }],
  ["cat > a.ts <<'A'\nzero\nA\ncat >> a.ts <<'B'\none $x\nB", { content: "zero\none $x\n" }],
  ["python3 - <<'PY'\ncat > b.ts <<X\nPY\ncat > a.ts <<'EOF'\none $x\nEOF", {}],
])("reads the here-document of %j", (command, differences) => {
  expect(findHeredocs(command)).toEqual([{ ...plain, ...differences }]);
});

it.each([
  'cat > "$OUT" <<EOF\nx\nEOF',
  'cd "$DIR" && cat > a.ts <<EOF\nx\nEOF',
  "cat <<EOF | sort > a.ts\nx\nEOF",
  "ssh box cat > a.ts <<EOF\nx\nEOF",
  "cat > a.ts <<< word",
])("leaves alone %j", (command) => expect(findHeredocs(command)).toEqual([]));

it("reads Git Bash paths as Pi does on Windows", async () => {
  const paths = new URL("utils/paths.js", import.meta.resolve("@earendil-works/pi-coding-agent"));
  const { normalizeWindowsShellPath } = await import(paths.href);
  for (const path of ["/c/src/a.ts", "/c", "/mnt/d/a", "/cygdrive/E/a/", "//c/a", "/c/a\\b", "/src/a", "c/a"])
    expect(withDriveLetter(path)).toBe(normalizeWindowsShellPath(path));
  expect(withDriveLetter("/c/src/a.ts")).toBe("C:\\src\\a.ts");
});
