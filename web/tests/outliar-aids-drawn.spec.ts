import { expect, test } from "./support";
import { audit } from "./support/audit";
import { choose, expectAnswer, look, openAid, press, secret, tap } from "./support/outliar-aids";

test("offline, the moderator gives each seat the same time and speaks no secret", async ({
  page,
  context,
}) => {
  const spoken: string[] = [];
  await page.exposeFunction("heard", (line: string) => spoken.push(line));
  await page.addInitScript("speechSynthesis.speak = (line) => heard(line.text)");
  await page.clock.install({ time: 0 });
  await openAid(page, "moderator");
  await page.getByRole("radiogroup", { name: "Players" }).waitFor();
  await page.waitForLoadState("networkidle");
  await context.setOffline(true);
  await choose(page, "Players", 4);
  await tap(page, "Draw the outliar");
  await page.clock.pauseAt(600_000);
  await tap(page, "Begin");
  const lasts = async (line: string, ms: number) => {
    await page.clock.runFor(ms - 100);
    await expect(page.getByRole("heading", { name: line })).toBeVisible();
    await page.clock.runFor(100);
  };
  const script = ["Everyone, close your eyes."];
  const shown: number[] = [];
  await lasts("Everyone, close", 6000);
  for (const seat of [1, 2, 3, 4]) {
    shown.push(Number(await secret(page).getAttribute("data-suspect")));
    await lasts(`Seat ${seat}, open`, 7000);
    await expect(secret(page)).toHaveCount(0);
    await lasts(`Seat ${seat}, close`, 4000);
    script.push(`Seat ${seat}, open your eyes and look at the screen.`, `Seat ${seat}, close your eyes.`);
  }
  await lasts("Everyone, open", 4000);
  await page.clock.resume();
  await expectAnswer(page, shown);
  expect(spoken).toEqual([...script, "Everyone, open your eyes."]);
});

test("the passed phone gives one look each, across a reload and offline", async ({ page, context }) => {
  await openAid(page, "pass");
  await choose(page, "Players", 4);
  await tap(page, "Draw the outliar");
  await tap(page, "I am seat 1");
  await audit(page, "a look");
  // A brush of the finger spends nothing.
  await tap(page, "Hold to see your suspect");
  await press(page);
  const shown = [Number(await secret(page).getAttribute("data-suspect"))];
  await page.reload({ waitUntil: "networkidle" });
  await page.mouse.up();
  await context.setOffline(true);
  for (const seat of [2, 3, 4]) {
    await tap(page, `I am seat ${seat}`);
    shown.push(await look(page));
  }
  await expectAnswer(page, shown);
  await audit(page, "the answer");
});
