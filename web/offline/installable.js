// What the served page and the static site both need to be added to a home screen.
import { drawIcons, manifestIcons } from "./icons.js";
import { read } from "./parts.js";
import { WORDS } from "./words.js";

const colour = String(read("index.html")).match(/<meta name="theme-color" content="([^"]*)"/)?.[1];

/** One for each language. They have no id, so each path that they are served under is one app of its own. */
const manifests = Object.entries(WORDS).map(([language, { tag, name, description }]) => [
  language === "en" ? "manifest.json" : `manifest.${language}.json`,
  JSON.stringify({
    name,
    description,
    lang: tag,
    start_url: "./",
    scope: "./",
    display: "standalone",
    theme_color: colour,
    background_color: colour,
    categories: ["games"],
    icons: manifestIcons,
  }),
]);

/**
 * Adds the icons, the manifests and their tags. The page points the tags at the reader's language.
 * @type {import("vite").Plugin}
 */
export const installable = {
  name: "installable",
  transformIndexHtml: () =>
    [
      // Without credentials, a site that asks for a login would refuse the manifest.
      { tag: "link", attrs: { rel: "manifest", href: "./manifest.json", crossorigin: "use-credentials" } },
      { tag: "link", attrs: { rel: "apple-touch-icon", href: "./apple-touch-icon.png" } },
      { tag: "meta", attrs: { name: "apple-mobile-web-app-title", content: WORDS.en.name } },
    ].map((tag) => ({ ...tag, injectTo: "head" })),
  async generateBundle() {
    for (const [fileName, source] of [...manifests, ...Object.entries(await drawIcons())])
      this.emitFile({ type: "asset", fileName, source });
  },
};
