import type { Page } from "@playwright/test";

/** Runs in the page. */
function watch([selector, name]: string[]) {
  const frames: string[] = [];
  const look = () => {
    const parts = [...document.querySelectorAll(selector)];
    const frame = parts.map((part) => (name ? part.getAttribute(name) : part.textContent) || "-").join(" ");
    if (frame && frame !== frames.at(-1)) frames.push(frame);
  };
  new MutationObserver(look).observe(document.body, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  return frames;
}

/** Follows some elements' text, or an attribute of theirs, and gives every state that it had, however briefly. */
export async function framesOf(page: Page, selector: string, attribute = "") {
  const frames = await page.evaluateHandle(watch, [selector, attribute]);
  return () => frames.jsonValue();
}
