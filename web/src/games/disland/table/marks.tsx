// Small drawings for the island, each about its own middle and in a piece's units.
import { suitOf } from "../pieces/kinds";
import { PieceShapes } from "../pieces/PieceIcon";
import { around, written } from "./hexes";

const ORIGIN = { x: 0, y: 0 };
const STAR = written(...Array.from({ length: 20 }, (_, at) => around(ORIGIN, at % 2 ? 17 : 25, at / 20)));

export const CROWN = "M-10 7l-2-13 7 5 5-8 5 8 7-5-2 13z";

/** A card's picture on a disc of its colour. */
export function CardMark({ card }: { card: string }) {
  return (
    <g class="di-card-mark" data-card={card} data-suit={suitOf(card)}>
      <circle r="20" />
      <g transform="translate(-16 -16)">
        <PieceShapes name={card} />
      </g>
    </g>
  );
}

/** The whole of an attack's damage. */
export function Burst({ amount }: { amount: number }) {
  return (
    <g class="di-burst">
      <polygon points={STAR} />
      <text y="9">{amount}</text>
    </g>
  );
}

/** The damage that one player takes. */
export function DamageMark({ amount }: { amount: number }) {
  const width = amount > 9 ? 44 : 32;
  return (
    <g class="di-damage">
      <rect x={-width / 2} y="-12" width={width} height="24" rx="12" />
      <text y="7.5">−{amount}</text>
    </g>
  );
}

export function BrokenHeart() {
  return (
    <g class="di-broken-heart">
      <path d="M-1 15C-27-1-11-20-1-8l-4 7 6 5-4 5z" />
      <path d="M1 15C27-1 11-20 1-8l-4 7 6 5-4 5z" />
    </g>
  );
}

export function Cross() {
  return (
    <g class="di-cross">
      <circle r="13" />
      <path d="M-5-5 5 5M5-5-5 5" />
    </g>
  );
}
