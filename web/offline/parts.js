import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "vite";

export const web = fileURLToPath(new URL("..", import.meta.url));

const go = (args, env = {}) =>
  execFileSync("go", args, { cwd: join(web, ".."), env: { ...process.env, ...env }, encoding: "utf8" });

export const pack = (data) => gzipSync(data, { level: 9 });

/** The rules and bots as WebAssembly, gzipped. */
export function buildModule() {
  const folder = mkdtempSync(join(tmpdir(), "parlor-wasm-"));
  const file = join(folder, "parlor.wasm");
  go(["build", "-trimpath", "-ldflags=-s -w", "-o", file, "./cmd/parlor-wasm"], {
    GOOS: "js",
    GOARCH: "wasm",
  });
  const packed = pack(readFileSync(file));
  rmSync(folder, { recursive: true });
  return packed;
}

/** One entry and all that it imports, as one plain script and one style sheet. */
export async function bundle(entry, mode) {
  const { output } = await build({
    root: web,
    mode,
    logLevel: "warn",
    publicDir: false,
    build: {
      write: false,
      cssCodeSplit: false,
      assetsInlineLimit: () => true,
      chunkSizeWarningLimit: Infinity,
      modulePreload: false,
      rolldownOptions: {
        input: join(web, entry),
        output: { format: "iife" },
        checks: { emptyImportMeta: false },
      },
    },
  });
  const style = output.find(({ fileName }) => fileName.endsWith(".css"))?.source ?? "";
  return { script: output[0].code, style };
}

/** The Worker's script, after the glue that this Go's WebAssembly needs. */
export async function buildWorker(mode) {
  const glue = readFileSync(join(go(["env", "GOROOT"]).trim(), "lib/wasm/wasm_exec.js"), "utf8");
  return `${glue}\n${(await bundle("src/transport/local/worker.ts", mode)).script}`;
}
