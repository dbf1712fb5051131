import { expect } from "./support";
import { arrive, chooseInMenu, order, tap, test } from "./support/friends";

test("the last seat is taken once, though the first reply is lost", async ({
  page,
  tables,
  server,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  const mei = await tables.create({ seats: ["human", "human", "greedy", "greedy"] });
  await page.route("**/join", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.goto(`${server.url}#/t/${mei.id}`);
  await page.getByRole("textbox", { name: "Your name" }).fill("Ren");
  await tap(page, "Take a seat");
  await expect
    .poll(async () => (await tables.snapshot(mei)).seats[1])
    .toMatchObject({ name: "Ren", present: true });
});

test("an end that is held up on its way spares the rematch", async ({
  tables,
  seatFriends,
  expectedErrors,
}) => {
  expectedErrors.push(/409/);
  const [mei] = await seatFriends();
  await arrive(tables, mei);
  await mei.page.route("**/end", async (route) => {
    await order(tables, mei, "end");
    await order(tables, mei, "start");
    await route.continue();
  });
  await chooseInMenu(mei.page, "End the match");
  const answered = mei.page.waitForResponse("**/end");
  await tap(mei.page, "End the match");
  await answered;
  expect(await tables.snapshot(mei)).toMatchObject({ match: 2, status: "playing" });
});
