import { reducedMotion } from "../device/media";
import { zoomOf } from "./boxes";

const GLIDE = "cubic-bezier(0.2, 0.8, 0.25, 1)";

/** Slides an element to where it is from the middle of `origin`, at first `scale` times its size. */
export function fly(element: Element | undefined, origin: DOMRect | undefined, scale: number) {
  if (!(element instanceof HTMLElement) || !origin || reducedMotion.peek()) return;
  const home = element.getBoundingClientRect();
  const x = origin.x + origin.width / 2 - (home.x + home.width / 2);
  const y = origin.y + origin.height / 2 - (home.y + home.height / 2);
  const zoom = zoomOf(element.closest<HTMLElement>(".stage-canvas") ?? document.body);
  const from = `translate(${x / zoom}px, ${y / zoom}px) scale(${scale})`;
  // A z-index among the keyframes would keep the whole animation on the page's own thread.
  element.style.zIndex = "5";
  element.animate({ transform: [from, "none"] }, { duration: 320, easing: GLIDE }).onfinish = () => {
    element.style.zIndex = "";
  };
}

/** Shakes an element that cannot be used. */
export function shake(element: Element) {
  if (reducedMotion.peek()) return;
  element.animate({ marginLeft: ["0", "-4px", "4px", "-3px", "2px", "0"] }, 280);
}
