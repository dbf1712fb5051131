// Writes dist/site: the standalone page as an installable web app, for any static host and any path.
// Usage: node site.js [FOLDER [OFFLINE_FILE]]
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { installable } from "./installable.js";
import { buildModule, buildWorker, bundle, compile, read, web, write } from "./parts.js";
import { CHECK, shell } from "./shell.js";

const [folder = join(web, "../dist/site"), offlineFile = join(web, "../dist/parlor.html")] =
  process.argv.slice(2);

/** @typedef {string | Uint8Array} Content */

/** @type {(content: Content, encoding: "hex" | "base64") => string} */
const digest = (content, encoding) => createHash("sha256").update(content).digest(encoding);
/** @param {Content} content */
const integrity = (content) => `sha256-${digest(content, "base64")}`;

/** @type {Record<string, Content>} */
const files = { "icon.svg": read("public/icon.svg") };

/** @type {(name: string, extension: string, content: Content) => string} */
function addAsset(name, extension, content) {
  const path = `assets/${name}-${digest(content, "hex").slice(0, 12)}.${extension}`;
  files[path] = content;
  return path;
}

const engineFiles = {
  script: addAsset("worker", "js", await buildWorker("site")),
  // Not .gz, which some hosts unpack on the way.
  module: addAsset("rules", "bin", buildModule()),
};

const source = shell({
  policy: `default-src 'self'; script-src 'self' '${integrity(CHECK)}' 'wasm-unsafe-eval'; worker-src 'self' blob:; img-src 'self' data:; base-uri 'none'`,
  head: ['<script type="module" src="./src/shell/site/main.tsx"></script>'],
}).replace('href="./icon.svg"', "$& vite-ignore");

const output = await compile({
  mode: "site",
  define: { ENGINE_FILES: JSON.stringify(engineFiles) },
  plugins: [{ name: "site-shell", transformIndexHtml: { order: "pre", handler: () => source } }, installable],
});
for (const file of output) files[file.fileName] = file.type === "chunk" ? file.code : file.source;

const { "index.html": page, ...precached } = files;
const version = {
  page: String(page),
  files: Object.entries(precached).map(([url, content]) => ({
    url,
    revision: url.startsWith("assets/") ? null : digest(content, "hex"),
    // Some hosts recompress pictures.
    integrity: /\.(png|svg)$/.test(url) ? undefined : integrity(content),
  })),
};
const script = await bundle("offline/service-worker.ts", "site");
files["service-worker.js"] = `const VERSION = ${JSON.stringify(version)};\n${script}`;
files["parlor.html"] = readFileSync(offlineFile);

for (const [path, content] of Object.entries(files)) write(join(folder, path), content);
console.log(`${folder}: ${Object.keys(files).length} files`);
