// Generated from src/ by `npm run build`. Do not edit.
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";

const fs = process.getBuiltinModule("node:fs");
const nodeModule = process.getBuiltinModule("node:module");
const { crc32 } = process.getBuiltinModule("node:zlib");
const { Script } = process.getBuiltinModule("node:vm");
const SEAL_BYTES = 4;

/** V8 trusts cached code blindly, so the file starts with a checksum of the code and of the source that it came from. */
const sealOf = (source: Buffer, code: Buffer) => Buffer.from(Uint32Array.of(crc32(code, crc32(source))).buffer);

function readCache(file: string, source: Buffer): Buffer | undefined {
  try {
    const bytes = fs.readFileSync(file);
    const code = bytes.subarray(SEAL_BYTES);
    return sealOf(source, code).equals(bytes.subarray(0, SEAL_BYTES)) ? code : undefined;
  } catch {
    return undefined;
  }
}

/** Node's own cache is taken before any code has run. Ours is taken after start-up, and saves compiling that too. */
function loadBundle(filename: string, fromPi: Record<string, unknown>): (pi: ExtensionAPI) => void {
  const source = fs.readFileSync(filename);
  const folder = nodeModule.getCompileCacheDir?.();
  const cacheFile = folder && `${folder}/pi-guards-${crc32(filename)}`;
  const cachedData = cacheFile ? readCache(cacheFile, source) : undefined;
  const script = new Script(source.toString("latin1"), { filename, cachedData });
  const extension = script.runInThisContext()((name: string) => fromPi[name] ?? process.getBuiltinModule(name));
  if (!cacheFile || (cachedData && !script.cachedDataRejected)) return extension;
  return (pi) => {
    extension(pi);
    pi.on("session_start", () => {
      const code = script.createCachedData();
      // Without a cache the next start is only slower.
      return fs.promises.writeFile(cacheFile, Buffer.concat([sealOf(source, code), code])).catch(() => {});
    });
  };
}

export default loadBundle(`${import.meta.dirname}/bundle/guard.js`, {
  "@earendil-works/pi-coding-agent": await import("@earendil-works/pi-coding-agent"),
  "@earendil-works/pi-tui": await import("@earendil-works/pi-tui"),
  "typebox": await import("typebox"),
  "typebox/value": await import("typebox/value"),
});
