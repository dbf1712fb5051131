// What the offline file and the static site both add to index.html.
import { read } from "./parts.js";

export const CHECK = String(read("offline/check.js"));

const TOO_OLD = `<div id="too-old" hidden>
<p lang="en">This browser is too old to play Parlor without a server. Open it in a current Chrome, Edge, Firefox or Safari (16.4 or later).</p>
<p lang="zh-Hans">这个浏览器太旧，打不开小茶馆离线版。请用新版 Chrome、Edge、Firefox 或 Safari（16.4 及以上）打开。</p>
<p lang="ja">このブラウザは古いため、お茶の間のオフライン版を開けません。最新の Chrome、Edge、Firefox、または Safari（16.4 以降）で開いてください。</p>
</div>`;

/**
 * index.html with a content security policy, the check for an old browser, and other scripts.
 * @param {{ policy: string, head?: string[], body?: string[] }} additions
 */
export function shell({ policy, head = [], body = [] }) {
  const top = [`<meta http-equiv="Content-Security-Policy" content="${policy}" />`, ...head];
  const bottom = [TOO_OLD, `<script>${CHECK}</script>`, ...body];
  return String(read("index.html"))
    .replace(/<script type="module".*<\/script>/, () => top.join("\n"))
    .replace("</body>", () => `${bottom.join("\n")}\n</body>`);
}
