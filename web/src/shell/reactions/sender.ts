/** Whether an element is drawn, and no panel lies over it. A button that is stretched over its seat is no panel. */
function isInSight(element: Element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  if (!width || getComputedStyle(element).visibility === "hidden") return false;
  const top = document.elementFromPoint(x + width / 2, y + height / 2);
  const cover = top?.closest("button")?.parentElement ?? top?.closest("svg") ?? top;
  return Boolean(cover && (cover.contains(element) || element.contains(cover)));
}

/** What stands for a seat on screen: the face or the name at its place, or that place, or its face anywhere. */
export function senderIn(table: Element, seat: number) {
  const face = `[data-face-of="${seat}"]`;
  const places = [...table.querySelectorAll(`[data-seat="${seat}"]`)];
  const atPlaces = (selector: string) => places.flatMap((place) => [...place.querySelectorAll(selector)]);
  const elsewhere = [...table.querySelectorAll(face)].filter((each) => !each.closest("dialog, .reactions"));
  return [...atPlaces(face), ...atPlaces("bdi"), ...places, ...elsewhere].find(isInSight);
}
