import { useMemo } from "preact/hooks";
import { FaceShapes, useFace } from "../../../kit/seats/Face";
import { ANIMALS, type Mood } from "../../../kit/seats/faces";
import { MASK } from "./Mask";
import "./pieces.css";

/** How far the mask's eyeholes are from its middle, and from its top. */
const HOLES = [5, 11.8] as const;

function WornMask({ seat }: { seat: number }) {
  const [apart, down] = ANIMALS[useFace(seat)].eyes;
  const fit = `translate(24 ${down}) scale(${apart / HOLES[0]} 2) translate(-12 -${HOLES[1]})`;
  return (
    <g class="ol-worn-mask">
      <path d={MASK} fill-rule="evenodd" transform={fit} />
    </g>
  );
}

/** A seat's face, `--face` wide, which may wear the outliar's mask. It is drawn again only when it changes. */
export function Portrait({ seat, mood, masked }: { seat: number; mood?: Mood; masked?: boolean }) {
  return useMemo(
    () => (
      <svg class="face ol-portrait" viewBox="0 0 48 48" aria-hidden="true">
        <FaceShapes seat={seat} mood={mood} />
        {masked && <WornMask seat={seat} />}
      </svg>
    ),
    [seat, mood, masked],
  );
}
