// @vitest-environment node
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { insist } from "../src/kit/transport/http";
import { serverTransport } from "../src/kit/transport/server";
import { openSocket } from "../src/kit/transport/socket";

// Stored values listen for other tabs as soon as they are imported.
vi.hoisted(() => vi.stubGlobal("addEventListener", () => {}));

/** "silent" is a network that loses everything, and refuses nothing. */
let server: "up" | "down" | "silent";
let sockets: BackingOff[];
let failures: number;
let moveReply: object;

/** As in Firefox, each failure makes the next socket wait longer, up to a minute. */
class BackingOff extends EventTarget {
  readonly OPEN = 1;
  readyState = 0;

  constructor() {
    super();
    sockets.push(this);
    const delay = failures && Math.min(60_000, 300 * 1.5 ** failures);
    setTimeout(() => this.readyState === 0 && this.settle(server === "up"), delay);
  }

  settle(open: boolean) {
    failures = open ? 0 : failures + 1;
    this.readyState = open ? 1 : 3;
    this.dispatchEvent(new Event(open ? "open" : "close"));
  }

  send(text: string) {
    const { type, ref } = JSON.parse(text);
    const data = JSON.stringify(
      { hello: { type: "snapshot", seq: 1 }, ping: { type: "pong" }, action: { ...moveReply, ref } }[type],
    );
    setTimeout(() => server === "up" && this.dispatchEvent(new MessageEvent("message", { data })));
  }

  close() {
    this.readyState = 3;
  }
}

beforeEach(() => {
  vi.useFakeTimers();
  [server, sockets, failures] = ["up", [], 0];
  // Not happy-dom, which would call each of the socket's handlers twice.
  const page = new EventTarget();
  for (const name of ["addEventListener", "removeEventListener", "dispatchEvent"])
    vi.stubGlobal(name, page[name].bind(page));
  vi.stubGlobal("window", globalThis);
  vi.stubGlobal("document", { baseURI: "http://parlor.example/", hidden: false });
  vi.stubGlobal("WebSocket", BackingOff);
  vi.stubGlobal("fetch", async (_path, { signal }) => {
    if (server === "silent") await new Promise((_, fail) => signal.addEventListener("abort", fail));
    if (server === "down") throw new TypeError("refused");
    return new Response("{}");
  });
});

async function cutOff(how: typeof server, milliseconds: number) {
  const watcher = { message: vi.fn(), interrupted: vi.fn(), refused: vi.fn() };
  const feed = openSocket("api/tables/a/socket", "token", watcher);
  onTestFinished(feed.close);
  await vi.advanceTimersByTimeAsync(100);
  expect(watcher.message).toHaveBeenCalledOnce();
  server = how;
  if (how === "down") sockets[0].settle(false);
  await vi.advanceTimersByTimeAsync(milliseconds);
  expect(watcher.interrupted).toHaveBeenCalled();
  server = "up";
  return { watcher, feed };
}

test.each([2, 45, 120])("after %i s without the server, play resumes within 3 s", async (seconds) => {
  const { watcher } = await cutOff("down", 1000 * seconds);
  await vi.advanceTimersByTimeAsync(3000);
  expect(watcher.message).toHaveBeenCalledTimes(2);
});

test("a network that comes back does not wait for a request that was lost", async () => {
  const { watcher } = await cutOff("silent", 20_000);
  dispatchEvent(new Event("online"));
  await vi.advanceTimersByTimeAsync(1000);
  expect(watcher.message).toHaveBeenCalledTimes(2);
});

test("a phone that slept for five minutes has its table within 2 s of waking", async () => {
  const { watcher } = await cutOff("silent", 300_000);
  dispatchEvent(new Event("visibilitychange"));
  await vi.advanceTimersByTimeAsync(2000);
  expect(watcher.message).toHaveBeenCalledTimes(2);
});

test("a link that dies without closing is reported within 10 s", async () => {
  const { watcher } = await cutOff("silent", 10_000);
  expect(watcher.interrupted).toHaveBeenCalled();
});

test("a feed that was closed while it waited opens no socket", async () => {
  const { feed } = await cutOff("down", 10_000);
  const opened = sockets.length;
  feed.close();
  await vi.advanceTimersByTimeAsync(10_000);
  expect(sockets).toHaveLength(opened);
});

test("a request is repeated through a proxy's error page and a Retry-After, but not after a refusal", async () => {
  const replies = [
    new Response("<h1>Bad gateway</h1>", { status: 502 }),
    new Response("{}", { status: 429, headers: { "Retry-After": "5" } }),
    Response.json({ error: { code: "illegal_action", message: "no" } }, { status: 400 }),
  ];
  const [start, times] = [Date.now(), []];
  vi.stubGlobal("fetch", async () => replies[times.push(Date.now() - start) - 1]);
  const outcome = insist("api/x", { body: {} }, new AbortController().signal).catch(({ code }) => code);
  await vi.advanceTimersByTimeAsync(60_000);
  expect([await outcome, times]).toEqual(["illegal_action", [0, 250, 5250]]);
});

const refusal = (code: string) => ({ type: "error", error: { code } });

test.each([
  ["is acknowledged", "stored", [], () => (moveReply = { type: "ack" })],
  ["is refused", "illegal_action", [], () => (moveReply = refusal("illegal_action"))],
  ["meets a passing fault", "stored", [0], () => (moveReply = refusal("try_again"))],
  ["gets no reply", "stored", [1500], () => (server = "silent")],
  ["finds the socket closed", "stored", [0], () => sockets[0].settle(false)],
  [
    "loses the socket",
    "stored",
    [200],
    () => {
      server = "silent";
      setTimeout(() => sockets[0].settle(false), 200);
    },
  ],
])("a move that %s ends as %s, and takes the route after %j ms", async (_, outcome, posted, arrange) => {
  const watcher = { message: vi.fn(), interrupted: vi.fn(), refused: vi.fn() };
  const feed = serverTransport.watch({ id: "a", token: "token" }, watcher);
  onTestFinished(feed.close);
  await vi.advanceTimersByTimeAsync(100);
  const [start, times] = [Date.now(), []];
  vi.stubGlobal("fetch", async (path) => {
    if (path.endsWith("/actions")) times.push(Date.now() - start);
    return new Response("{}");
  });
  arrange();
  const answering = feed.answer({ prompt: 1, action: "pass" }, new AbortController().signal);
  const result = answering.then(
    () => "stored",
    ({ code }) => code,
  );
  await vi.advanceTimersByTimeAsync(2000);
  expect([await result, times]).toEqual([outcome, posted]);
  expect(watcher.refused).not.toHaveBeenCalled();
});
