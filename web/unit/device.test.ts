import { expect, onTestFinished, test, vi } from "vitest";
import { keepAwake } from "../src/kit/device/wake-lock";

const settled = () => new Promise((next) => setTimeout(next));

/** As WebKit does, it grants a lock only during a tap. */
function phone() {
  const locks: { released: boolean }[] = [];
  let tapping = false;
  const request = async () => {
    if (!tapping) throw new DOMException("no tap", "NotAllowedError");
    const lock = { released: false, release: async () => Object.assign(lock, { released: true }) };
    locks.push(lock);
    return lock;
  };
  vi.stubGlobal("navigator", { wakeLock: { request } });
  const tap = () => {
    tapping = true;
    for (const kind of ["touchend", "click"]) document.body.dispatchEvent(new Event(kind));
    tapping = false;
    return settled();
  };
  return { tap, locks, held: () => locks.filter(({ released }) => !released).length };
}

test("a wake lock that was refused or dropped is asked for again on a tap", async () => {
  const { tap, locks, held } = phone();
  const stop = keepAwake();
  onTestFinished(stop);
  await settled();
  expect(held()).toBe(0);
  await tap();
  await tap();
  expect(held()).toBe(1);
  locks[0].released = true;
  await tap();
  expect(held()).toBe(1);
  stop();
  await tap();
  expect(held()).toBe(0);
});

test("a wake lock that is granted after the table was left is given back", async () => {
  const { tap, locks } = phone();
  const stop = keepAwake();
  await settled();
  const granted = tap();
  stop();
  await granted;
  expect(locks).toMatchObject([{ released: true }]);
});

const IPHONE =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)";
const MAC =
  "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/17.5 Safari/605.1.15";
const android = (view: string) =>
  `Mozilla/5.0 (Linux; Android 14; K${view}) Chrome/126.0.0.0 Mobile Safari/537.36`;

test.each([
  [
    "Safari on an iPhone",
    `${IPHONE} Version/17.5 Mobile/15E148 Safari/604.1`,
    5,
    { onIOS: true, inApp: false },
  ],
  ["WeChat on an iPhone", `${IPHONE} Mobile/15E148 MicroMessenger/8.0.49`, 5, { onIOS: true, inApp: true }],
  ["LINE on an iPhone", `${IPHONE} Mobile/15E148 Safari Line/14.9.0`, 5, { onIOS: true, inApp: true }],
  ["an iPad", MAC, 5, { onIOS: true, inApp: false }],
  ["a Mac", MAC, 0, { onIOS: false, inApp: false }],
  ["Chrome on Android", android(""), 5, { onIOS: false, inApp: false }],
  ["QQ's own browser", `${android("")} MQQBrowser/15.2`, 5, { onIOS: false, inApp: false }],
  ["WeChat on Android", `${android("; wv")} MicroMessenger/8.0.49`, 5, { onIOS: false, inApp: true }],
])("%s is recognised", async (_, userAgent, maxTouchPoints, wanted) => {
  vi.stubGlobal("navigator", { userAgent, maxTouchPoints });
  expect({ ...(await import("../src/kit/device/browser")) }).toMatchObject(wanted);
});
