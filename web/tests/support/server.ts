import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The real program, on a free port and a data folder of its own. */
export class Server {
  /** The page's address, ending in a slash. */
  url = "";
  /** More flags for `serve`. */
  flags: string[] = [];
  private child?: ChildProcess;
  readonly data = mkdtempSync(join(tmpdir(), "parlor-data-"));

  /** `program` is the variable that holds its path. */
  constructor(private readonly program = "PARLOR_BIN") {}

  /** After `stop`, comes back on the same port and data. Does nothing while running. */
  async start() {
    if (this.child) return;
    const address = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const flags = ["serve", "--addr", address, "--data", this.data, "--no-rate-limit", ...this.flags];
    const child = spawn(process.env[this.program] ?? "parlor", flags);
    this.child = child;
    this.url = await new Promise((resolve, reject) => {
      let output = "";
      let errors = "";
      child.stdout.on("data", (chunk) => {
        output += chunk;
        const origin = output.match(/(http:\/\/[\w.]+:\d+)\D/)?.[1];
        if (origin) resolve(`${origin}/`);
      });
      child.stderr.on("data", (chunk) => {
        errors += chunk;
      });
      child.on("error", reject);
      child.on("exit", (code) => {
        this.child = undefined;
        reject(new Error(`parlor exited with ${code}: ${errors}`));
      });
    });
  }

  async stop(signal: NodeJS.Signals = "SIGKILL") {
    if (!this.child) return;
    const exited = once(this.child, "exit");
    this.child.kill(signal);
    await exited;
  }

  async restart() {
    await this.stop();
    await this.start();
  }

  async dispose() {
    await this.stop();
    rmSync(this.data, { recursive: true });
  }
}

/** One server for each worker. */
export const serverFixture = [
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async ({}, use: (server: Server) => Promise<void>) => {
    const server = new Server();
    await use(server);
    await server.dispose();
  },
  { scope: "worker" },
] as const;
