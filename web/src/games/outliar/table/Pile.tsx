import { Card } from "../pieces/Card";
import type { Board } from "../wire.gen";
import { activeMove } from "./scene";
import { t } from "./texts";

/** The row of face-down cards, face up where the viewer laid them. */
export function Pile({ board }: { board: Board }) {
  const aimed = activeMove(board)?.place;
  return (
    <section class="ol-pile" aria-label={t("pile")}>
      <span aria-hidden="true">{t("pile")}</span>
      <ol>
        {board.pile.map((card, place) => (
          <li key={place} data-place={place} data-aimed={place === aimed}>
            <Card card={card} />
            <small>{place + 1}</small>
          </li>
        ))}
      </ol>
    </section>
  );
}
