import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, sep } from "node:path";

export type Files = Map<string, Buffer>;

function readFolder(folder: string): Files {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return new Map(files.map((path) => [path.replaceAll(sep, "/"), readFileSync(join(folder, path))]));
}

export const builtSite = () => readFolder(`${process.env.PARLOR_SITE}`);

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** A plain static host, with sites under any paths. It lets nothing into the browser's own cache. */
export class StaticHost {
  readonly sites = new Map<string, Files>();
  reachable = true;

  private readonly server = createServer((request, response) => {
    if (!this.reachable) return void response.destroy();
    const path = (request.url ?? "").replace(/\?.*/, "").replace(/\/$/, "/index.html");
    const body = [...this.sites]
      .map(([root, files]) => path.startsWith(root) && files.get(path.slice(root.length)))
      .find(Boolean);
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "Content-Type": type, "Cache-Control": "no-store" });
    response.end(body || "");
  });

  async start() {
    await new Promise<void>((resolve) => this.server.listen(0, "127.0.0.1", resolve));
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}
