// @vitest-environment node
import { expect, test, vi } from "vitest";
import { Refusal } from "../src/kit/transport/transport";
import { Session } from "../src/shell/session";

function seated() {
  const feed = { restart: vi.fn(), close: vi.fn(), answer: vi.fn(async () => {}) };
  const transport = { watch: vi.fn(() => feed) };
  const session = new Session(transport, { id: "table", token: "token" });
  const [[, watcher]] = transport.watch.mock.calls;
  watcher.message({ type: "snapshot", seq: 7, table: { match: 1, prompt: { id: 4, legal: ["pass"] } } });
  return { session, watcher, feed, answer: feed.answer };
}

const update = (seq: number, path = "/match") => ({
  type: "update",
  seq,
  patch: [{ op: "replace", path, value: 2 }],
  events: ["dealt"],
});

test("an update's events are told after its table is set", () => {
  const { session, watcher } = seated();
  const heard = [];
  session.onEvents((events) => heard.push([events, session.table.value?.match]));
  watcher.message(update(8));
  expect(heard).toEqual([[["dealt"], 2]]);
});

test.each([
  ["skips a number", update(9)],
  ["comes again", update(7)],
  ["does not fit", update(8, "/match/deal")],
])("an update that %s changes nothing, and a snapshot is asked for", (_, message) => {
  const { session, watcher, feed } = seated();
  watcher.message(message);
  expect(session.table.value?.match).toBe(1);
  expect(feed.restart).toHaveBeenCalledOnce();
});

test("a prompt is answered once, and again only after a refusal", async () => {
  const { session, answer } = seated();
  answer.mockRejectedValueOnce(new Refusal("illegal_action"));
  await expect(session.act("win")).rejects.toMatchObject({ code: "illegal_action" });
  expect(await Promise.all([session.act("pass"), session.act("pass")])).toEqual([true, false]);
  expect(answer.mock.calls.map(([sent]) => sent)).toEqual([
    { prompt: 4, action: "win" },
    { prompt: 4, action: "pass" },
  ]);
});

test("a stale answer is no error, and a lost seat ends the session", async () => {
  const { session, answer, feed } = seated();
  answer.mockRejectedValueOnce(new Refusal("stale_prompt")).mockRejectedValueOnce(new Refusal("bad_token"));
  expect(await session.act("pass")).toBe(false);
  expect(feed.close).not.toHaveBeenCalled();
  expect(await session.act("pass")).toBe(false);
  expect(feed.close).toHaveBeenCalled();
  expect(session.refusal.value?.code).toBe("bad_token");
});
