// Writes dist/parlor.html: the page, the rules and the bots in one file that asks the network for nothing.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildModule, buildWorker, bundle, pack, web } from "./parts.js";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob:; style-src 'unsafe-inline'; img-src data:";

const TOO_OLD = `<div id="too-old" hidden>
<p lang="en">This browser is too old for Parlor's offline file. Open it in a current Chrome, Edge, Firefox or Safari (16.4 or later).</p>
<p lang="zh-Hans">这个浏览器太旧，打不开 Parlor 离线版。请用新版 Chrome、Edge、Firefox 或 Safari（16.4 及以上）打开。</p>
<p lang="ja">このブラウザは古いため、Parlor のオフライン版を開けません。最新の Chrome、Edge、Firefox、または Safari（16.4 以降）で開いてください。</p>
</div>`;

const read = (path) => readFileSync(join(web, path));
const data = (id, bytes) =>
  `<script type="application/octet-stream" id="${id}">${bytes.toString("base64")}</script>`;

const page = { ...(await bundle("src/main.tsx", "offline")), worker: await buildWorker("offline") };
const body = [
  TOO_OLD,
  data("page", pack(JSON.stringify(page))),
  `<script>${read("offline/loader.js")}</script>`,
  data("rules", buildModule()),
];
const html = String(read("index.html"))
  .replace(
    /<script type="module".*<\/script>/,
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
  )
  .replace("./icon.svg", `data:image/svg+xml;base64,${read("public/icon.svg").toString("base64")}`)
  .replace("</body>", () => `${body.join("\n")}\n</body>`);

const target = process.argv[2] ?? join(web, "../dist/parlor.html");
mkdirSync(join(target, ".."), { recursive: true });
writeFileSync(target, html);
console.log(`${target}: ${(Buffer.byteLength(html) / 1e6).toFixed(2)} MB`);
