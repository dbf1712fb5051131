import { expect, test } from "./support";
import { menuButton, startGame } from "./support/screens";

test("with storage blocked, the game plays and says that it cannot save", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await page.goto("#/new/yixing");
  await page.getByRole("button", { name: "Start the game" }).click();
  await expect(page.getByText("This browser cannot save.")).toBeVisible();
  await expect(page.getByRole("group", { name: "Your hand" })).toBeVisible();
});

test("damaged or outdated storage is ignored, and left as it is", async ({ page, tables }) => {
  const choices = {
    yixing: { level: 7, pace: "fast", options: { gone: true, min_discard: 999, min_self_drawn: 5 } },
  };
  const saved = { seats: "[null]", language: '"xx"', theme: "{cut", choices: JSON.stringify(choices) };
  await page.addInitScript((items) => {
    for (const [name, text] of Object.entries(items)) localStorage.setItem(`parlor.${name}.v1`, text);
  }, saved);
  await page.goto("#/new/yixing");
  const table = await tables.snapshot(await startGame(page));
  expect(table).toMatchObject({ pace: "fast", options: { min_discard: 3, min_self_drawn: 5 } });
  expect(await page.evaluate(() => localStorage.getItem("parlor.theme.v1"))).toBe("{cut");
});

test("nothing needs a secure context or Web Audio", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["subtle", "randomUUID"]) Reflect.deleteProperty(Crypto.prototype, name);
    for (const name of ["clipboard", "wakeLock", "serviceWorker"])
      Reflect.deleteProperty(Navigator.prototype, name);
    Reflect.deleteProperty(window, "AudioContext");
  });
  await page.goto("#/new/yixing");
  await startGame(page);
  await menuButton(page).click();
  await expect(page.getByRole("dialog", { name: "Menu" })).toBeVisible();
});
