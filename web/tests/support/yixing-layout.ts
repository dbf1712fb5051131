import type { Page } from "@playwright/test";

export const withLargeTiles = (page: Page) =>
  page.addInitScript(() => localStorage.setItem("parlor.large-tiles.v1", "true"));

/** Says what is cut, out of its place, out of shape or lying on something else. */
export function layoutFaults(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const SLACK = 0.75;
    const faults: string[] = [];
    const all = (selector: string) => [...document.querySelectorAll(selector)];
    const name = (element: Element) =>
      `${element.getAttribute("data-tile") ?? (element.textContent || "back")} in ${element.closest("section, fieldset, main")?.className}`;
    const holds = (outer: DOMRect, inner: DOMRect) =>
      Math.min(
        inner.left - outer.left,
        inner.top - outer.top,
        outer.right - inner.right,
        outer.bottom - inner.bottom,
      ) >= -SLACK;

    const parts = all(
      ".yx-table :is(.tile, .yx-bar > *, .yx-toolbar button, .yx-plate > :not(.seat-badge), .yx-words > p, .yx-notice, .yx-silent, .yx-offer > *, .yx-claim)",
    ).map((element) => ({ element, box: element.getBoundingClientRect() }));
    parts.forEach(({ element, box }, index) => {
      if (!holds(new DOMRect(0, 0, innerWidth, innerHeight), box))
        faults.push(`off screen: ${name(element)}`);
      const home = element.parentElement?.closest(
        ".yx-river, .yx-rack, .yx-centre, .yx-claim, .yx-seat, .yx-hand, .yx-bar",
      );
      if (home && !holds(home.getBoundingClientRect(), box)) faults.push(`spills: ${name(element)}`);
      if (element.matches(".tile")) {
        const [width = 0, height = 0] = [box.width, box.height].sort((a, b) => a - b);
        if (Math.abs(height - width * 1.38) > SLACK) faults.push(`out of shape: ${name(element)}`);
        if (element.matches("[data-tile]") && width < 10) faults.push(`only ${width} px: ${name(element)}`);
      }
      for (const other of parts.slice(index + 1)) {
        const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
        const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
        if (across > SLACK && down > SLACK && !element.contains(other.element))
          faults.push(`${name(element)} overlaps ${name(other.element)}`);
      }
    });
    for (const element of all(".yx-instruction, .yx-claim, .yx-notice, .yx-table, html")) {
      if (element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 3)
        faults.push(`cut: ${element.className}`);
    }
    for (const badge of all(".seat-badge > *")) {
      if (!holds(new DOMRect(0, 0, innerWidth, innerHeight), badge.getBoundingClientRect()))
        faults.push(`off screen: ${name(badge)}`);
    }
    for (const button of all(".yx-claim")) {
      const { width, height } = button.getBoundingClientRect();
      if (Math.min(width, height) < 44) faults.push(`too small to tap: ${name(button)}`);
    }
    return faults.slice(0, 8);
  });
}
