import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Builds the program once for all workers, with web/dist as it is, unless $PARLOR_BIN names one. */
export default function build() {
  if (process.env.PARLOR_BIN) return;
  const folder = mkdtempSync(join(tmpdir(), "parlor-bin-"));
  process.env.PARLOR_BIN = join(folder, "parlor");
  execFileSync("go", ["build", "-o", process.env.PARLOR_BIN, "./cmd/parlor"], {
    cwd: new URL("../../..", import.meta.url),
    stdio: "inherit",
  });
  return () => rmSync(folder, { recursive: true });
}
