import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The smallest text that can be read across a room. */
const SMALLEST = 14;
const STEP = 2;

/** Sets the largest size, down to `least`, at which the words fit, and says whether there was one. */
function shrink(box: HTMLElement, words: HTMLElement, most: number, least: number) {
  for (let size = most; size >= least; size -= STEP) {
    words.style.fontSize = `${size}px`;
    if (words.offsetHeight <= box.clientHeight && words.scrollWidth <= box.clientWidth) return true;
  }
  return false;
}

interface FittedProps {
  /** The size of the text where there is room, an even number of pixels. */
  size: number;
  class?: string;
  children: ComponentChildren;
}

/**
 * Words in a box of a fixed size, as large as fits. Where the smallest do not, it breaks long words, and then lets
 * faces stand for names.
 */
export function Fitted({ size, class: name = "", children }: FittedProps) {
  const box = useRef<HTMLDivElement>(null);
  const fitted = useRef("");
  useLayoutEffect(() => {
    const words = box.current?.firstElementChild;
    if (!box.current || !(words instanceof HTMLElement)) return;
    const content = `${size} ${words.textContent}`;
    if (content === fitted.current) return;
    fitted.current = content;
    for (const fit of ["whole", "broken", "faces"]) {
      words.dataset.fit = fit;
      if (shrink(box.current, words, size, SMALLEST)) return;
    }
  });
  return (
    <div ref={box} class={`ds-fitted ${name}`}>
      <div>{children}</div>
    </div>
  );
}
