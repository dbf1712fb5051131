import type { Browser, Locator, Page } from "@playwright/test";

/**
 * Runs in the page. A test clicks faster than any person, and means each click, so the page is told that
 * they come far apart. `tapTime` sets their time instead, which a busy machine then cannot stretch.
 */
function timeTaps() {
  const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp")?.get;
  Object.defineProperty(PointerEvent.prototype, "timeStamp", {
    get() {
      return (
        globalThis.tapTime ?? (this.type === "pointerdown" ? Number.POSITIVE_INFINITY : real?.call(this))
      );
    },
  });
}

export async function withTimedTaps(
  { browser }: { browser: Browser },
  use: (browser: Browser) => Promise<void>,
) {
  const newContext = browser.newContext.bind(browser);
  browser.newContext = async (options) => {
    const context = await newContext(options);
    await context.addInitScript(timeTaps);
    return context;
  };
  await use(browser);
}

let clock = 0;

/** A finger's tap, so many milliseconds after the last. */
export async function tapAfter(page: Page, pause: number, { x, y }: { x: number; y: number }) {
  clock += pause;
  await page.evaluate(`tapTime = ${clock}`);
  await page.touchscreen.tap(x, y);
  await page.evaluate("tapTime = undefined");
}

/** Waits until a control can be tapped, and says where. */
export async function middleOf(control: Locator) {
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The second tap comes 180 ms after the first and a little aside, once `between` has let the page change. */
export async function doubleTap(control: Locator, between?: () => Promise<unknown>) {
  const { x, y } = await middleOf(control);
  await tapAfter(control.page(), 1000, { x, y });
  await between?.();
  await tapAfter(control.page(), 180, { x: x + 3, y: y - 2 });
}
