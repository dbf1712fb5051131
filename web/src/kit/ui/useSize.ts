import { useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

export interface Dimensions {
  width: number;
  height: number;
}

/** Measures an element whose size does not depend on what it holds. It is 0 × 0 at first. */
export function useSize<E extends HTMLElement = HTMLDivElement>(): [RefObject<E>, Dimensions] {
  const ref = useRef<E>(null);
  const size = useSignal<Dimensions>({ width: 0, height: 0 });
  const measure = () => {
    if (!ref.current) return;
    const { clientWidth: width, clientHeight: height } = ref.current;
    if (size.peek().width !== width || size.peek().height !== height) size.value = { width, height };
  };
  useLayoutEffect(() => {
    measure();
    // One element's size can decide another's, and a browser reports an error if that happens while it tells observers.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, size.value];
}
