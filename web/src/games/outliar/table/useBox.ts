import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** What `judge` makes of an element's size, kept up to date. Until the element is laid out, the window stands in. */
export function useBox<T>(element: RefObject<HTMLElement>, judge: (width: number, height: number) => T): T {
  const [verdict, setVerdict] = useState(() => judge(innerWidth, innerHeight));
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return;
    const observer = new ResizeObserver(() => setVerdict(judge(box.offsetWidth, box.offsetHeight)));
    observer.observe(box);
    return () => observer.disconnect();
  }, []);
  return verdict;
}
