import { Card } from "../pieces/Card";

export function Cards({ cards }: { cards: readonly string[] }) {
  return (
    <span class="ol-cards">
      {cards.map((card, i) => (
        <Card key={i} card={card} />
      ))}
    </span>
  );
}
