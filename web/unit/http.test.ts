import { afterEach, expect, test, vi } from "vitest";
import { request } from "../src/kit/transport/http";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Sends a body to a server that answers after a minute. */
async function sendSlowly(body: unknown) {
  vi.useFakeTimers();
  vi.stubGlobal(
    "fetch",
    (_: string, { signal }: RequestInit) =>
      new Promise((answer, fail) => {
        signal.addEventListener("abort", fail);
        setTimeout(() => answer({ ok: true, text: async () => '"read"' }), 60_000);
      }),
  );
  const outcome = request("api/replay", { body }).catch(({ code }) => code);
  await vi.advanceTimersByTimeAsync(60_000);
  return outcome;
}

test("a short request is soon given up", async () => {
  expect(await sendSlowly({ action: "pass" })).toBe("unreachable");
});

test.each([new Blob(["x".repeat(2e6)]), { record: "x".repeat(2e6) }])(
  "a large record has time to go up a slow link",
  async (body) => expect(await sendSlowly(body)).toBe("read"),
);
