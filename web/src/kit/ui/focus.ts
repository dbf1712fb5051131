import { afterShown } from "./idle";

/** Spread on the element from which a keyboard starts again, such as a table's question. The last one wins. */
export const focusHome = { tabIndex: -1, "data-focus-home": true };

/** The element that last had the focus, then all that held it. */
let trail: Element[] = [];

/** Whether the last input was a finger's. */
let byTouch = false;

/** Whether the last input was Tab, which leaves the focus nowhere on its way to the next control or out of the page. */
let tabbing = false;

function nearestHeading() {
  const around = trail.find((each) => each.isConnected && each.querySelector("h1, h2"));
  return around?.querySelector<HTMLElement>("h1, h2");
}

function refuge(): HTMLElement | null | undefined {
  const layer = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  const home = [...layer.querySelectorAll<HTMLElement>("[data-focus-home]")].pop();
  const [last] = trail;
  if (tabbing && last?.isConnected && !last.matches(":disabled")) return null;
  if (home || !last) return home;
  if (!last.isConnected) return nearestHeading();
  return last.matches(":disabled") ? last.parentElement : null;
}

const isLost = () => document.activeElement?.matches("body, :disabled");

function restore() {
  const target = isLost() && refuge();
  if (!target) return;
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

/** Call before a tap removes or disables its control. To do that to a focused one lays the page out once more. */
export function releaseFocus() {
  const focused = document.activeElement;
  if (byTouch && focused instanceof HTMLButtonElement) focused.blur();
}

/** When the focused control goes or is disabled, a browser drops the focus, and a screen reader its place. */
export function keepFocus() {
  addEventListener(
    "pointerdown",
    ({ pointerType }) => {
      byTouch = pointerType === "touch";
      tabbing = false;
    },
    true,
  );
  addEventListener(
    "keydown",
    ({ key }) => {
      byTouch = false;
      tabbing = key === "Tab";
    },
    true,
  );
  document.addEventListener("focusin", (event) => {
    trail = event.composedPath().filter((each) => each instanceof Element);
  });
  new MutationObserver(() => {
    // Moving the focus lays the page out once more. A key may follow at once, but a finger can wait.
    if (byTouch && isLost()) afterShown(restore);
    else restore();
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled", "open"] });
}
