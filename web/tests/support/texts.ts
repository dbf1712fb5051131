import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { build, type Rolldown } from "vite";

export type Bundle = Record<"en" | "zh" | "ja", Record<string, string>>;

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** The files under a folder of the repository whose names match. */
export const sources = (folder: string, name: RegExp) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((path) => name.test(path))
    .map((path) => join(ROOT, folder, path))
    .map((path) => ({ path, text: readFileSync(path, "utf8") }));

const COLLECTOR = `export function defineTexts(namespace, texts) {
  (globalThis.definedTexts ??= []).push([namespace, texts]);
  return Object.assign(() => "", { find() {} });
}`;

/** Every namespace's texts, from running each module that defines any with a `defineTexts` that keeps them. */
export async function collectTexts(page: Page): Promise<[namespace: string, texts: Bundle][]> {
  const imports = sources("web/src", /\.tsx?$/)
    .filter(({ text }) => text.includes("defineTexts("))
    .map(({ path }) => `import ${JSON.stringify(path)};`);
  const built = (await build({
    root: join(ROOT, "web"),
    configFile: false,
    logLevel: "error",
    plugins: [
      {
        name: "collect-texts",
        resolveId: (id) => (id === "every-text" ? id : null),
        load: (id) =>
          id === "every-text" ? imports.join("\n") : id.endsWith("i18n/texts.ts") ? COLLECTOR : null,
      },
    ],
    build: {
      write: false,
      minify: false,
      modulePreload: false,
      rolldownOptions: { input: "every-text", output: { format: "iife" } },
    },
  })) as Rolldown.RolldownOutput;
  await page.evaluate(built.output[0].code);
  return page.evaluate("definedTexts");
}
