import { type ComponentChildren, createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Player } from "../wire/record.gen";
import { sampleFace, seatFaces } from "./casting";
import { ANIMALS, eyesOf, type FaceName, HEAD, type Mood } from "./faces";
import { paint } from "./looks";
import "./face.css";

const Worn = createContext<FaceName[]>([]);

/** Gives every face inside it its seat's animal. */
export function TableFaces({ seats, children }: { seats: Player[]; children: ComponentChildren }) {
  const faces = seatFaces(seats);
  return <Worn.Provider value={useMemo(() => faces, [faces.join()])}>{children}</Worn.Provider>;
}

/** The name of a seat's animal. */
export const useFace = (seat: number) => useContext(Worn)[seat] ?? sampleFace(seat);

interface FaceProps {
  seat: number;
  mood?: Mood;
  /** Another animal than the seat's own. */
  animal?: FaceName;
}

/** A seat's animal in the seat's colour, as shapes on a 48-unit square, for use inside another drawing. */
export function FaceShapes({ seat, mood = "calm", animal: other }: FaceProps) {
  const own = useFace(seat);
  const animal = ANIMALS[other ?? own];
  return (
    <g class="face-shapes" data-animal={other ?? own} data-face-of={seat} style={paint(seat)}>
      {animal.horns && <path d={animal.horns} class="face-ivory" />}
      <path d={animal.ears} />
      <path d={animal.darkEars} class="face-dark" />
      <path d={animal.head ?? HEAD} />
      <path d={animal.light} class="face-light" />
      {animal.snout && <path d={animal.snout} class="face-ivory" />}
      <path d={animal.dark} class="face-dark" />
      <path d={animal.gold} class="face-gold" />
      <path d={animal.lines} class="face-lines" />
      <path d={eyesOf(animal, mood)} class="face-eyes" />
    </g>
  );
}

/** A seat's face, `--face` wide. It is decoration, so put the name beside it. */
export function Face(props: FaceProps) {
  return (
    <svg class="face" viewBox="0 0 48 48" aria-hidden="true">
      <FaceShapes {...props} />
    </svg>
  );
}
