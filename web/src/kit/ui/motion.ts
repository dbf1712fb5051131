import { reducedMotion } from "../device/media";

const GLIDE = "cubic-bezier(0.2, 0.8, 0.25, 1)";

/** Slides an element to where it is from the middle of `origin`, at first `scale` times its size. */
export function fly(element: Element | undefined, origin: DOMRect | undefined, scale: number) {
  if (!element || !origin || reducedMotion.peek()) return;
  const home = element.getBoundingClientRect();
  const x = origin.x + origin.width / 2 - (home.x + home.width / 2);
  const y = origin.y + origin.height / 2 - (home.y + home.height / 2);
  element.animate(
    [
      { transform: `translate(${x}px, ${y}px) scale(${scale})`, zIndex: 5 },
      { transform: "none", zIndex: 5 },
    ],
    { duration: 320, easing: GLIDE },
  );
}

/** Shakes an element that cannot be used. */
export function shake(element: Element) {
  if (reducedMotion.peek()) return;
  element.animate({ marginLeft: ["0", "-4px", "4px", "-3px", "2px", "0"] }, 280);
}
