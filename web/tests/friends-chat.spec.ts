import type { Page } from "@playwright/test";
import { expect } from "./support";
import { stopClock } from "./support/clock";
import { arrive, order, tap, test } from "./support/friends";
import { scripted } from "./support/scripted";
import { early } from "./support/yixing-scenes";

const box = (page: Page) => page.getByRole("textbox", { name: "Message" });
const lines = (page: Page) => page.locator(".chat-words");

test("typed lines stay text, and phrases are read in each reader's language", async ({
  tables,
  seatFriends,
  phone,
}) => {
  const [mei, ren] = await seatFriends();
  const page = await phone("zh-CN");
  await arrive(tables, mei, { ...ren, page });
  const markup = '<script>document.title="x"</script><img src=x> {{name}} $t(chat)';
  await tap(mei.page, "Chat");
  await box(mei.page).fill(markup);
  await box(mei.page).press("Enter");
  await expect(page.locator(".chat-bubble")).toHaveText(`Mei ${markup}`);
  await expect(box(mei.page)).toHaveValue("");
  await tap(mei.page, "Well played!");
  await expect(lines(mei.page)).toHaveText([markup, "Well played!"]);

  await tap(page, "聊天，2 条未读");
  await expect(lines(page)).toHaveText([markup, "打得漂亮！"]);
  await expect(page.locator("#app script, dialog img")).toHaveCount(0);
  await expect(page.locator(".chat-unread")).toBeHidden();
  await page.reload();
  await expect(page.getByRole("button", { name: "聊天", exact: true })).toBeVisible();
});

test("an Enter that confirms Chinese input sends nothing, and a failed send keeps the draft", async ({
  tables,
  seatFriends,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  const [mei, ren] = await seatFriends();
  const { page } = mei;
  await arrive(tables, mei, ren);
  const sent = new Set<string>();
  let reachable = false;
  await page.route("**/chat", (route) => {
    sent.add(route.request().postData());
    return reachable ? route.continue() : route.abort();
  });
  await tap(page, "Chat");
  await box(page).fill("你");
  await box(page).dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await box(page).dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await box(page).fill("你好");
  await box(page).press("Enter");
  await expect(page.locator(".toast")).toContainText("Cannot reach the server");
  await tap(page, "Close");
  await tap(page, "Chat");
  await expect(box(page)).toHaveValue("你好");
  reachable = true;
  await tap(page, "Send");
  await expect(ren.page.locator(".chat-bubble")).toHaveText("Mei 你好");
  expect([...sent].map((body) => JSON.parse(body).text)).toEqual(["你好"]);
});

test("a private channel has its own tab and draft, and can only be read once closed", async ({ page }) => {
  const withAlly = (open: boolean) => {
    const scene = early();
    const line = { number: 1, seat: 2, name: "外婆", text: "Trust me" };
    return { ...scene, chat: [...scene.chat, { seats: [0, 2], open, lines: [line] }] };
  };
  const table = await scripted(page, withAlly(true));
  await page.route("**/chat", (route) => route.fulfill({ json: {} }));
  await tap(page, "Chat, 1 unread");
  await expect(page.getByText("Only you and 外婆 can read this.")).toBeVisible();
  await box(page).fill("Agreed");
  await page.getByRole("tab", { name: "Everyone" }).click();
  await expect(box(page)).toHaveValue("");
  await page.getByRole("tab", { name: "外婆" }).click();
  const sending = page.waitForRequest("**/chat");
  await tap(page, "Send");
  expect((await sending).postDataJSON()).toMatchObject({ text: "Agreed", channel: [0, 2] });
  await table.show(withAlly(false));
  await expect(page.getByText("This private chat has closed.")).toBeVisible();
  await expect(box(page)).toBeHidden();
  await expect(lines(page)).toHaveText(["Trust me"]);
});

test("a namesake's line is not taken for one's own", async ({ tables, seatFriends }) => {
  const [mei, ren] = await seatFriends();
  await order(tables, ren, "name", { name: (await tables.snapshot(mei)).seats[mei.seat]?.name });
  await arrive(tables, mei);
  await order(tables, ren, "chat", { text: "hello" });
  await expect(mei.page.locator(".chat-unread")).toHaveText("1");
});

test("a line that arrives as the last one's bubble ends has its own", async ({ page, tables }) => {
  await page.clock.install();
  const seat = await tables.create({ game: "outliar", seats: ["human", "human", "easy", "easy"] });
  const friend = await tables.call(`tables/${seat.id}/join`, { name: "Ren" });
  await tables.open(page, seat);
  await expect(page.getByRole("button", { name: "Chat", exact: true })).toBeVisible();
  await stopClock(page);
  let unread = 0;
  const hear = async (text: string) => {
    await tables.call(`tables/${seat.id}/chat`, { text }, friend.token);
    await expect(page.getByRole("button", { name: `Chat, ${++unread} unread` })).toBeVisible();
  };
  for (let gap = 4976; gap <= 5024; gap += 8) {
    await hear("Earlier");
    await page.clock.runFor(gap);
    await hear(`After ${gap}`);
    await page.clock.runFor(200);
    await expect(page.locator(".chat-bubble")).toHaveText(`Ren After ${gap}`);
  }
});
