/** Spread on the element from which a keyboard starts again, such as a table's question. The last one wins. */
export const focusHome = { tabIndex: -1, "data-focus-home": true };

/** The element that last had the focus, then all that held it. */
let trail: Element[] = [];

function nearestHeading() {
  const around = trail.find((each) => each.isConnected && each.querySelector("h1, h2"));
  return around?.querySelector<HTMLElement>("h1, h2");
}

function refuge(): HTMLElement | null | undefined {
  const layer = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  const home = [...layer.querySelectorAll<HTMLElement>("[data-focus-home]")].pop();
  const [last] = trail;
  if (home || !last) return home;
  if (!last.isConnected) return nearestHeading();
  return last.matches(":disabled") ? last.parentElement : null;
}

/** When the focused control goes or is disabled, a browser drops the focus, and a screen reader its place. */
export function keepFocus() {
  document.addEventListener("focusin", (event) => {
    trail = event.composedPath().filter((each) => each instanceof Element);
  });
  new MutationObserver(() => {
    if (!document.activeElement?.matches("body, :disabled")) return;
    const target = refuge();
    if (!target) return;
    if (target.tabIndex < 0) target.tabIndex = -1;
    target.focus({ preventScroll: true });
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled", "open"] });
}
