export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The area that two boxes share. */
export const overlap = (a: Box, b: Box) =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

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
