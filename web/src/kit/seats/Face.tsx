import { ANIMALS, type Animal, eyesOf, HEAD, type Mood } from "./faces";
import { paint } from "./looks";
import "./face.css";

const NAMES = Object.keys(ANIMALS) as (keyof typeof ANIMALS)[];

interface FaceProps {
  seat: number;
  mood?: Mood;
}

/** A seat's animal in the seat's colour, as shapes on a 48-unit square, for use inside another drawing. */
export function FaceShapes({ seat, mood = "calm" }: FaceProps) {
  const name = NAMES[seat % NAMES.length] ?? "fox";
  const animal: Animal = ANIMALS[name];
  return (
    <g class="face-shapes" data-animal={name} style={paint(seat)}>
      <path d={animal.ears} />
      <path d={animal.darkEars} class="face-dark" />
      <path d={animal.head ?? HEAD} />
      <path d={animal.light} class="face-light" />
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
