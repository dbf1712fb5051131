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
    const width = ref.current?.clientWidth ?? 0;
    const height = ref.current?.clientHeight ?? 0;
    if (box.peek().width !== width || box.peek().height !== height) box.value = { width, height };
  };
  useLayoutEffect(() => {
    measure();
    const observer = new ResizeObserver(measure);
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, box.value];
}
