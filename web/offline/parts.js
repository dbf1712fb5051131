import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzip } from "libdeflate";
import { build as vite } from "vite";

export const web = fileURLToPath(new URL("..", import.meta.url));

/** @param {string} path */
export const read = (path) => readFileSync(join(web, path));

/** @type {(path: string, content: string | Uint8Array) => void} */
export function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** @param {string[]} args */
const go = (args, env = {}) =>
  execFileSync("go", args, { cwd: join(web, ".."), env: { ...process.env, ...env }, encoding: "utf8" });

/**
 * Gzip, a twentieth smaller than zlib makes it.
 * @param {string | Buffer} data
 */
export const pack = (data) => Buffer.from(gzip(Buffer.from(data), 11));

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

/**
 * Vite's files, kept in memory.
 * @param {import("vite").InlineConfig} config
 */
export async function compile(config) {
  const build = { ...config.build, write: false };
  const result = await vite({ root: web, logLevel: "warn", publicDir: false, ...config, build });
  if (!("output" in result)) throw new Error("Vite made no single output");
  return result.output;
}

/**
 * One entry and all that it imports, as one plain script.
 * @param {string} entry
 * @param {string} mode
 */
export async function bundle(entry, mode) {
  const output = await compile({
    mode,
    build: {
      modulePreload: false,
      rolldownOptions: {
        input: join(web, entry),
        output: { format: "iife" },
        checks: { emptyImportMeta: false },
      },
    },
  });
  return output[0].code;
}

/**
 * The Worker's script, after the glue that this Go's WebAssembly needs.
 * @param {string} mode
 */
export async function buildWorker(mode) {
  const glue = readFileSync(join(go(["env", "GOROOT"]).trim(), "lib/wasm/wasm_exec.js"), "utf8");
  return `${glue}\n${await bundle("src/kit/transport/local/worker.ts", mode)}`;
}
