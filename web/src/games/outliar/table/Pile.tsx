import { Card } from "../pieces/Card";
import { t } from "./texts";
import "./styles/pile.css";

/** The row of face-down cards, face up where the viewer laid them. */
export function Pile({ pile, aimed }: { pile: string[]; aimed?: number | null }) {
  return (
    <section class="ol-pile" aria-label={t("pile")}>
      <span aria-hidden="true">{t("pile")}</span>
      <ol>
        {pile.map((card, place) => (
          <li key={place} data-place={place} data-aimed={place === aimed}>
            <Card card={card} />
            <small>{place + 1}</small>
          </li>
        ))}
      </ol>
    </section>
  );
}
