import { expect } from "./support";
import { tap } from "./support/friends";
import { playTo, startAlone, test } from "./support/offline";
import { guess, kept, PRACTICE, TRAINING } from "./support/training";

const tilesIn = () =>
  [...document.querySelectorAll<HTMLElement>(".yg-cloth .tile")].map(({ dataset }) => dataset.tile);

test("the file has the server's daily puzzle, and its backup carries the training", async ({
  page,
  browser,
  file,
  server,
}) => {
  test.slow();
  const other = await browser.newPage();
  const shown = [];
  for (const [each, address] of [
    [page, file],
    [other, server.url],
  ] as const) {
    await each.clock.setFixedTime("2027-01-03T12:00");
    await each.goto(`${address}${PRACTICE}?set=daily`);
    await expect(each.locator(".yg-cloth h1")).toHaveText("Daily puzzle", { timeout: 40_000 });
    await expect(each.locator(".yx-slot").first()).toBeVisible();
    shown.push(await each.evaluate(tilesIn));
  }
  expect(shown[0]).toEqual(shown[1]);
  await guess(page);

  await startAlone(page, file, "yixing");
  await playTo(page);
  await page.goto(`${file}${TRAINING}`);
  await expect(page.getByText("Finish 2 more hands")).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole("link", { name: "Daily puzzle" })).toContainText("Done");
  await page.goto(`${file}#/`);
  for (const name of ["Settings", "Back up or restore"]) await tap(page, name);
  const [saved] = await Promise.all([page.waitForEvent("download"), tap(page, "Save a backup")]);

  await other.goto(`${server.url}${PRACTICE}?theme=flowers`);
  await guess(other);
  await other.goto(server.url);
  for (const name of ["Settings", "Back up or restore"]) await tap(other, name);
  await other.locator("dialog input[type=file]").setInputFiles(await saved.path());
  await expect.poll(() => kept(other, "skills")).toHaveLength(2);
  for (const name of ["hands", "mistakes"]) expect(await kept(other, name)).toEqual(await kept(page, name));
  await other.close();
});
