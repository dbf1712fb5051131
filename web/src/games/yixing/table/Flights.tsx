import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { reducedMotion } from "../../../kit/device/media";
import { useSlice } from "../../../kit/signals";
import { fly } from "../../../kit/ui/motion";
import { deal, slam } from "./flourishes";
import type { Model } from "./model";
import type { Place } from "./places";

const isUntouched = ({ river, sets }: Place) => river.length + sets.length === 0;

/** Flies each new hand, discard, set and flower to its place from where it came. It draws nothing itself. */
export function Flights({ root, model }: { root: RefObject<HTMLElement>; model: Model }) {
  const places = model.places.value;
  const before = useRef(places);
  const all = (selector: string) => [...(root.current?.querySelectorAll<HTMLElement>(selector) ?? [])];
  const rect = (selector: string) => all(selector)[0]?.getBoundingClientRect();

  const hand = useSlice(() => `${model.table.value.match}/${model.board.value.hand}`);
  useLayoutEffect(() => {
    if (reducedMotion.peek() || !places.every(isUntouched)) return;
    // By the next frame, every part has measured itself.
    const frame = requestAnimationFrame(() => {
      const dealer = places.findIndex((place) => place.dealer);
      const hands = [...places.slice(dealer), ...places.slice(0, dealer)].map(({ side }) =>
        all(side === "bottom" ? ".yx-slot > *" : `.yx-seat-${side} .yx-held .yx-piece`),
      );
      const [middle] = all(".yx-middle");
      if (middle) deal(hands, all('.yx-stacks [data-tiles="0"]'), middle);
    });
    return () => cancelAnimationFrame(frame);
  }, [hand]);

  // The parts that show the change are drawn in this task too, but some after this one.
  useLayoutEffect(
    () =>
      queueMicrotask(() => {
        for (const { seat, side, river, flowers, mine } of places) {
          const old = before.current[seat];
          if (!old || reducedMotion.peek()) continue;
          const held = side === "bottom" ? ".yx-hand-row" : `.yx-seat-${side} .yx-rack`;
          if (river.length === old.river.length + 1) {
            fly(all(`.yx-river-${side} .yx-discard`).pop(), (mine && model.tapped.from) || rect(held), 1.5);
          }
          if (flowers.length > old.flowers.length)
            fly(all(`.yx-seat-${side} .yx-loose`).pop(), rect(".yx-centre"), 2);
        }
        // A jump in a replay, or a catch-up, changes many sets and is no claim.
        const [declared, ...others] = places.flatMap(({ seat, side, sets }) => {
          const shown = `.yx-seat-${side} .yx-set${side === "bottom" ? ", .yx-hand .yx-set" : ""}`;
          return sets.flatMap((set, index) =>
            set.kind === before.current[seat]?.sets[index]?.kind ? [] : (all(shown)[index] ?? []),
          );
        });
        const middle = declared && others.length === 0 && !reducedMotion.peek() && all(".yx-middle")[0];
        if (middle) slam(declared, middle);
        before.current = places;
      }),
    [places],
  );
  return null;
}
