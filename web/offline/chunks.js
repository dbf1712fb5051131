// The page in the chunks that the server sends, but as plain scripts for loader.js to run.
import { join } from "node:path";
import { compile, web } from "./parts.js";

/** What the bundler makes of import(). */
const LAZY_IMPORT = /Promise\.resolve\(\)\.then\(\(\)=>require\(("[^"]+")\)\)/g;

/** `style` and `script` draw the first screen. `needs` lists which of `files` each later chunk takes, in order. */
export async function buildChunks() {
  const output = await compile({
    mode: "offline",
    build: {
      assetsInlineLimit: () => true,
      modulePreload: false,
      rolldownOptions: {
        input: join(web, "src/main.tsx"),
        output: { format: "cjs", strict: true },
        checks: { emptyImportMeta: false },
      },
    },
  });
  const chunks = output.filter((file) => file.type === "chunk");
  /** @param {string} path */
  const nameOf = (path) => path.replace("assets/", "./");

  /** @type {Record<string, string>} */
  const files = {};
  for (const file of output) {
    const name = nameOf(file.fileName);
    files[name] =
      file.type === "chunk"
        ? `parlorChunks["${name}"]=function(module,exports,require,parlorLoad){${file.code.replace(LAZY_IMPORT, "parlorLoad($1)")}\n};`
        : String(file.source);
  }

  /** @type {(path: string, seen?: Set<string>) => string[]} */
  function needsOf(path, seen = new Set()) {
    const chunk = chunks.find(({ fileName }) => fileName === path);
    if (!chunk || seen.has(path)) return [];
    seen.add(path);
    const own = [...(chunk.viteMetadata?.importedCss ?? []), path].map(nameOf);
    return [...chunk.imports.flatMap((each) => needsOf(each, seen)), ...own];
  }
  const needs = Object.fromEntries(chunks.map(({ fileName }) => [nameOf(fileName), needsOf(fileName)]));

  const entry = nameOf(chunks.find(({ isEntry }) => isEntry)?.fileName ?? "");
  const atOnce = needs[entry] ?? [];
  /** @param {string} extension */
  const first = (extension) =>
    atOnce.flatMap((name) => (name.endsWith(extension) ? files[name] : [])).join("\n");
  return {
    style: first(".css"),
    script: `if(window.parlorRun){${first(".js")}parlorRun("${entry}")}`,
    files: Object.fromEntries(Object.entries(files).filter(([name]) => !atOnce.includes(name))),
    needs,
  };
}
