import { DRAWINGS } from "./drawings";
import { type Piece, suitOf } from "./kinds";
import "./pieces.css";

function Paths({ name }: { name: string }) {
  const [body, accent, lines] = DRAWINGS[name as Piece] ?? [];
  return (
    <>
      <path class="dp-rim" d={[body, accent, lines].join("")} />
      <path class="dp-body" d={body} />
      <path class="dp-accent" d={accent} />
      <path d={lines} />
    </>
  );
}

/** The picture of an action card, a weapon or a mutation card. It is 1.5em wide unless styled. */
export function PieceIcon({ name }: { name: string }) {
  return (
    <svg class="dp-icon" data-suit={suitOf(name)} viewBox="0 0 32 32" aria-hidden="true">
      <Paths name={name} />
    </svg>
  );
}

/** The same picture on a 32-unit square, for use inside another drawing. */
export function PieceShapes({ name }: { name: string }) {
  return (
    <g class="dp-icon" data-suit={suitOf(name)}>
      <Paths name={name} />
    </g>
  );
}
