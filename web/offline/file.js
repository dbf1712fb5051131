// Writes dist/parlor.html: the page, the rules and the bots in one file that asks the network for nothing.
import { join } from "node:path";
import { buildChunks } from "./chunks.js";
import { buildModule, buildWorker, pack, read, web, write } from "./parts.js";
import { shell } from "./shell.js";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob:; style-src 'unsafe-inline'; img-src data:";
const MAX_BYTES = 3_500_000;

/**
 * Base 91, which is a thirteenth shorter than base 64: two digits for thirteen bits, lowest first. A last pair gives
 * the count of bits that were added to fill the one before. The digits are "#" to "~" without "<", which could end a script.
 * @param {Buffer} bytes
 */
function base91(bytes) {
  const words = [];
  let [bits, count] = [0, 0];
  for (const byte of bytes) {
    bits |= byte << count;
    count += 8;
    if (count >= 13) {
      words.push(bits & 8191);
      bits >>= 13;
      count -= 13;
    }
  }
  words.push(bits, 13 - count);
  const codes = words.flatMap((word) => [35 + (word % 91), 35 + Math.floor(word / 91)]);
  return Buffer.from(codes.map((code) => (code < 60 ? code : code + 1))).toString();
}

/** @type {(id: string, bytes: Buffer) => string} */
const data = (id, bytes) => `<script type="application/octet-stream" id="${id}">${base91(bytes)}</script>`;

/** What iOS shows of the file, since it runs no script in a saved page. */
const NO_SCRIPT = `<noscript>
<p lang="en">This file needs JavaScript, and an iPhone or iPad cannot run it. There, open the Parlor site that it came from in Safari, and choose “Add to Home Screen”.</p>
<p lang="zh-Hans">这个文件需要 JavaScript，iPhone 和 iPad 无法运行。请用 Safari 打开下载它的小茶馆网站，选择“添加到主屏幕”。</p>
<p lang="ja">このファイルには JavaScript が必要で、iPhone や iPad では動きません。入手元のお茶の間のサイトを Safari で開き、「ホーム画面に追加」を選んでください。</p>
</noscript>`;

const { style, script, ...later } = await buildChunks();
if (/<\/(script|style)|<!--/i.test(style + script))
  throw new Error("the first screen's code would end its tag");
const html = shell({
  policy: POLICY,
  head: [`<style>${style}</style>`],
  body: [
    `<script>${read("offline/loader.js")}</script>`,
    `<script>${script}</script>`,
    data("page", pack(JSON.stringify({ ...later, worker: await buildWorker("offline") }))),
    data("rules", buildModule()),
  ],
})
  .replace(/<noscript>.*<\/noscript>/, NO_SCRIPT)
  .replace("./icon.svg", `data:image/svg+xml;base64,${read("public/icon.svg").toString("base64")}`);

const target = process.argv[2] ?? join(web, "../dist/parlor.html");
const size = Buffer.byteLength(html);
write(target, html);
console.log(`${target}: ${(size / 1e6).toFixed(2)} MB`);
if (size > MAX_BYTES) throw new Error(`the file is ${size - MAX_BYTES} bytes over its limit of ${MAX_BYTES}`);
