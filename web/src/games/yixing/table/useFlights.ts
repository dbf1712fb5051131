import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { reducedMotion } from "../../../kit/device/media";
import { fly } from "../../../kit/ui/motion";
import type { Place } from "./places";

/**
 * Flies each new discard, set and flower to its place from where it came. The returned ref takes
 * the place of the tile that the viewer has just tapped.
 */
export function useFlights(root: RefObject<HTMLElement>, places: Place[]) {
  const before = useRef(places);
  const tapped = useRef<DOMRect>();
  useLayoutEffect(() => {
    const all = (selector: string) => [...(root.current?.querySelectorAll(selector) ?? [])];
    const rect = (selector: string) => all(selector)[0]?.getBoundingClientRect();
    for (const { seat, side, river, sets, flowers, mine } of places) {
      const old = before.current[seat];
      if (!old || reducedMotion.peek()) continue;
      const hand = side === "bottom" ? ".yx-hand-row" : `.yx-seat-${side} .yx-rack`;
      if (river.length === old.river.length + 1) {
        fly(all(`.yx-river-${side} .yx-discard`).pop(), (mine && tapped.current) || rect(hand), 1.5);
      }
      if (flowers.length > old.flowers.length)
        fly(all(`.yx-seat-${side} .yx-loose`).pop(), rect(".yx-centre"), 2);
      const changed = sets.findIndex((set, index) => set.kind !== old.sets[index]?.kind);
      if (changed < 0) continue;
      const shown = all(`.yx-seat-${side} .yx-set${side === "bottom" ? ", .yx-hand .yx-set" : ""}`);
      fly(shown[changed], rect(".yx-centre"), 1.8);
    }
    before.current = places;
  });
  return tapped;
}
