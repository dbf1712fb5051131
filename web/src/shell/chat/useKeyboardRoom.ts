import { useEffect } from "preact/hooks";

/** Tells the styles how much a phone's keyboard covers, so that the browser need not scroll the page. */
export function useKeyboardRoom() {
  useEffect(() => {
    const view = window.visualViewport;
    if (!view) return;
    const { style } = document.documentElement;
    const measure = () => {
      // A pinch shrinks the visual viewport too.
      if (view.scale > 1.01) return;
      style.setProperty("--keyboard", `${Math.max(0, innerHeight - view.height - view.offsetTop)}px`);
      style.setProperty("--above-keyboard", `${view.height}px`);
    };
    measure();
    view.addEventListener("resize", measure);
    view.addEventListener("scroll", measure);
    return () => {
      view.removeEventListener("resize", measure);
      view.removeEventListener("scroll", measure);
    };
  }, []);
}
