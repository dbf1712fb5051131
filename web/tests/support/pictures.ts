import { basename, join } from "node:path";
import { type Page, test } from "@playwright/test";
import { choose } from "./settings";

const SIZES = { phone: { width: 320, height: 568 }, desktop: { width: 1280, height: 720 } };

/** With `$PICTURES` set to a folder, saves the screen there in both sizes, both themes and all three languages. */
export async function savePictures(page: Page, screen: string) {
  if (!process.env.PICTURES) return;
  test.setTimeout(0);
  const { file, title } = test.info();
  const name = [basename(file, ".spec.ts"), title.slice(0, 16), screen.slice(-48)].join(" ");
  const folder = join(process.env.PICTURES, name.replace(/\W+/g, "-"));
  const before = page.viewportSize();
  const fullPage = (await page.locator("dialog[open]").count()) === 0;
  for (const [device, size] of Object.entries(SIZES)) {
    await page.setViewportSize(size);
    for (const theme of ["dark", "light"]) {
      await choose(page, "theme", theme);
      for (const language of ["zh", "ja", "en"]) {
        await choose(page, "language", language);
        await page.screenshot({ path: join(folder, `${device}-${language}-${theme}.png`), fullPage });
      }
    }
  }
  await page.setViewportSize(before);
}
