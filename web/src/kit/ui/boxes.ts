/** How much an element is drawn larger than it is laid out, as everything on the stage is. */
export const zoomOf = (element: HTMLElement) =>
  element.getBoundingClientRect().width / element.offsetWidth || 1;

/** Where an element is within `frame`, in the pixels that the frame is laid out in. */
export function boxIn(frame: HTMLElement, element: Element) {
  const zoom = zoomOf(frame);
  const origin = frame.getBoundingClientRect();
  const { x, y, width, height } = element.getBoundingClientRect();
  return new DOMRect((x - origin.x) / zoom, (y - origin.y) / zoom, width / zoom, height / zoom);
}
