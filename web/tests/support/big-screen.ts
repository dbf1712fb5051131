import { expect, type Page } from "@playwright/test";

export const TV = { width: 1920, height: 1080 };

/** About what can be read from three metres on a 50-inch screen at 1080p. */
const LEAST_TEXT = 27.5;

/** Runs in the page. */
function faultsOnStage(least: number) {
  const faults: string[] = [];
  for (const element of document.querySelectorAll<HTMLElement>(".stage-canvas *")) {
    const words = [...element.childNodes]
      .map((node) => (node instanceof Text ? node.data : ""))
      .join("")
      .trim();
    if (!words || !element.checkVisibility({ opacityProperty: true }) || element.closest(".visually-hidden"))
      continue;
    const box = element.getBoundingClientRect();
    let block: Element = element;
    while (!(block instanceof HTMLElement && block.offsetWidth > 40) && block.parentElement)
      block = block.parentElement;
    const drawn = element instanceof SVGGraphicsElement && element.getScreenCTM();
    const zoom = drawn ? drawn.a : block.getBoundingClientRect().width / (block as HTMLElement).offsetWidth;
    const size = Number.parseFloat(getComputedStyle(element).fontSize) * zoom;
    if (size < least) faults.push(`${Math.round(size)} px: ${words}`);
    if (box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1)
      faults.push(`off the screen: ${words}`);
  }
  return faults;
}

/** Every word on a 1080p stage is on the screen, and large enough for the back of the room. */
export const expectReadable = (page: Page) =>
  expect.poll(() => page.evaluate(faultsOnStage, LEAST_TEXT), { timeout: 5000 }).toEqual([]);
