import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { reducedMotion } from "../../../kit/device/media";
import { fly } from "../../../kit/ui/motion";
import type { Model } from "./model";

/** Flies each new discard, set and flower to its place from where it came. It draws nothing itself. */
export function Flights({ root, model }: { root: RefObject<HTMLElement>; model: Model }) {
  const places = model.places.value;
  const before = useRef(places);
  // The parts that show the change are drawn in this task too, but some after this one.
  useLayoutEffect(
    () =>
      queueMicrotask(() => {
        const all = (selector: string) => [...(root.current?.querySelectorAll(selector) ?? [])];
        const rect = (selector: string) => all(selector)[0]?.getBoundingClientRect();
        for (const { seat, side, river, sets, flowers, mine } of places) {
          const old = before.current[seat];
          if (!old || reducedMotion.peek()) continue;
          const hand = side === "bottom" ? ".yx-hand-row" : `.yx-seat-${side} .yx-rack`;
          if (river.length === old.river.length + 1) {
            fly(all(`.yx-river-${side} .yx-discard`).pop(), (mine && model.tapped.from) || rect(hand), 1.5);
          }
          if (flowers.length > old.flowers.length)
            fly(all(`.yx-seat-${side} .yx-loose`).pop(), rect(".yx-centre"), 2);
          const changed = sets.findIndex((set, index) => set.kind !== old.sets[index]?.kind);
          if (changed < 0) continue;
          const shown = all(`.yx-seat-${side} .yx-set${side === "bottom" ? ", .yx-hand .yx-set" : ""}`);
          fly(shown[changed], rect(".yx-centre"), 1.8);
        }
        before.current = places;
      }),
    [places],
  );
  return null;
}
