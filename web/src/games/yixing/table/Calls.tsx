import type { ReadonlySignal } from "@preact/signals";
import type { Place } from "./places";
import type { Call } from "./useCues";
import "./styles/calls.css";

/** Call-outs, each over its seat's river. The live region says the same. */
export function Calls({ calls, places }: { calls: ReadonlySignal<Call[]>; places: ReadonlySignal<Place[]> }) {
  return (
    <>
      {calls.value.map(({ id, seat, kind, word }) => {
        const side = kind === "drawn_hand" ? "centre" : places.value[seat]?.side;
        return (
          <p key={id} class={`yx-call yx-call-${side}`} data-kind={kind} aria-hidden="true">
            {word}
          </p>
        );
      })}
    </>
  );
}
