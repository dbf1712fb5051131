import { nameOf } from "../pieces/names";
import { PieceIcon } from "../pieces/PieceIcon";
import type { Board } from "../wire.gen";
import { t } from "./texts";
import "./styles/deck.css";

/** The weapons that might be in play, to tell from an attack's points who holds which. */
export function Deck({ board }: { board: Board }) {
  return (
    <div class="di-deck">
      <section aria-label={t("deck")}>
        <p aria-hidden="true">{t("deck")}</p>
        {board.weapons.map(({ weapon, points, copies }) => (
          <span key={weapon}>
            <PieceIcon name={weapon} />
            {nameOf(weapon)}
            {copies > 1 && ` ×${copies}`} <b>{points}</b>
          </span>
        ))}
      </section>
    </div>
  );
}
