import { suitOf } from "./kinds";
import { nameOf } from "./names";
import { PieceIcon } from "./PieceIcon";

interface CardProps {
  /** An action card, a weapon or a mutation card; "" is face down. */
  card: string;
  /** A weapon's points. */
  points?: number;
}

/** A card's face. It is 5em wide, so `font-size` scales it. */
export function Card({ card, points }: CardProps) {
  return (
    <span class="dp-card" data-suit={suitOf(card)} data-card={card}>
      {card && <PieceIcon name={card} />}
      {card && <span class="dp-name">{nameOf(card)}</span>}
      {points !== undefined && <b class="dp-points">{points}</b>}
    </span>
  );
}
