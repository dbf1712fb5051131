import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const ROOT = join(import.meta.dirname, "../../..");

const COMMANDS = {
  PARLOR_BIN: (path: string) => ["go", "build", "-o", path, "./cmd/parlor"],
  LIARSDICE_BIN: (path: string) => ["go", "build", "-C", "examples/liarsdice", "-o", path, "."],
  COURT_BIN: (path: string) => ["go", "build", "-o", path, "./web/tests/testdata/court"],
  PARLOR_HTML: (path: string) => ["node", "web/offline/file.js", path],
  PARLOR_SITE: (path: string) => ["node", "web/offline/site.js", path, `${process.env.PARLOR_HTML}`],
};

/** Builds each of these that its variable does not name already, and returns what removes them. */
export function build(...wanted: (keyof typeof COMMANDS)[]) {
  const folder = mkdtempSync(join(tmpdir(), "parlor-build-"));
  for (const variable of wanted) {
    if (process.env[variable]) continue;
    const path = join(folder, variable === "PARLOR_HTML" ? "parlor.html" : variable);
    const [program, ...args] = COMMANDS[variable](path);
    execFileSync(program, args, { cwd: ROOT, stdio: "inherit" });
    process.env[variable] = path;
  }
  return () => rmSync(folder, { recursive: true });
}

/** Once for all workers: the programs with web/dist as it is, the offline file and the static site. */
export default () => build("PARLOR_BIN", "LIARSDICE_BIN", "COURT_BIN", "PARLOR_HTML", "PARLOR_SITE");
