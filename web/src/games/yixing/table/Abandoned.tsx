import { Portrait } from "./Plate";
import { OpenHand } from "./pieces/Tiles";
import type { Place } from "./places";
import { t } from "./texts";

/** A match that was ended early has no standings, only its open hands. */
export function Abandoned({ places }: { places: Place[] }) {
  return (
    <section class="yx-result yx-abandoned">
      <header>
        <h2>{t("abandoned")}</h2>
        <p>{t("abandoned_note")}</p>
      </header>
      <ul class="yx-payments">
        {places.map(({ hand, drawn, sets, flowers, ...place }, seat) => (
          <li key={seat} class="yx-payment" data-mine={place.mine}>
            <div class="yx-line">
              <Portrait place={place} />
              <bdi class="yx-name">{place.name}</bdi>
            </div>
            <OpenHand {...{ hand, drawn, sets, flowers }} />
          </li>
        ))}
      </ul>
    </section>
  );
}
