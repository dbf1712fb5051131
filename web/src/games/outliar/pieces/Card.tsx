import { lookOf, SEATS } from "../../../kit/seats/looks";
import { MASK } from "./Mask";
import { cardName, seatOfCard } from "./names";
import "./pieces.css";

/** Outliar seats seven at most. */
const COLOURS = SEATS.slice(0, 7);

const PETAL = "M20 28c-7-7-4-12 0-15 4 3 7 8 0 15z";

function Face({ card }: { card: string }) {
  const seat = seatOfCard(card);
  if (seat !== null) {
    const { fill, ink, symbol } = lookOf(seat);
    return (
      <g fill={ink}>
        <rect x="2" y="2" width="36" height="52" rx="3.5" fill={fill} />
        <text x="5.5" y="19" font-size="18" font-weight="800">
          {seat + 1}
        </text>
        <path d={symbol} transform="translate(8 24)" />
      </g>
    );
  }
  if (card === "blank")
    return <rect x="6" y="6" width="28" height="44" rx="2" fill="none" stroke="var(--ol-blank)" />;
  if (card === "wild") {
    return (
      <g>
        {COLOURS.map(({ fill }, i) => (
          <path
            key={fill}
            d={PETAL}
            fill={fill}
            stroke="var(--on-paper)"
            stroke-width=".6"
            transform={`rotate(${(i * 360) / COLOURS.length} 20 28)`}
          />
        ))}
      </g>
    );
  }
  return (
    <g fill="var(--ol-brass)">
      <rect width="40" height="56" rx="5" fill="var(--ol-back)" />
      <rect
        x="3"
        y="3"
        width="34"
        height="50"
        rx="3"
        fill="none"
        stroke="var(--ol-brass)"
        stroke-width=".8"
      />
      <path d={MASK} fill-rule="evenodd" transform="translate(8 16)" />
      <path d="m20 8 2 3-2 3-2-3zm0 34 2 3-2 3-2-3z" />
    </g>
  );
}

/** "c0" to "c6", "blank", "wild", or "" for a back. Its width is `--card`. */
export function Card({ card }: { card: string }) {
  return (
    <svg class="ol-card" viewBox="0 0 40 56" role="img" aria-label={cardName(card)} data-card={card}>
      {card && <rect width="40" height="56" rx="5" fill="var(--paper)" />}
      <Face card={card} />
    </svg>
  );
}
