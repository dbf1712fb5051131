import { useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

export interface Box {
  width: number;
  height: number;
}

/** Measures an element whose size does not depend on what it holds. It is 0 × 0 at first. */
export function useBox<E extends HTMLElement = HTMLDivElement>(): [RefObject<E>, Box] {
  const ref = useRef<E>(null);
  const box = useSignal<Box>({ width: 0, height: 0 });
  const measure = () => {
    if (!ref.current) return;
    const { clientWidth: width, clientHeight: height } = ref.current;
    if (box.peek().width !== width || box.peek().height !== height) box.value = { width, height };
  };
  useLayoutEffect(() => {
    measure();
    // One box's size can decide another's, and a browser reports an error if that happens while it tells observers.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, box.value];
}
