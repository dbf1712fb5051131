import type { ComponentChildren } from "preact";
import { Sheet } from "../../../kit/ui/Sheet";
import { DealerMark, WindMark } from "./Plate";
import { plain } from "./pieces/ItemisedScore";
import { DeclaredSets, LooseTiles, OpenHand } from "./pieces/Tiles";
import type { Place } from "./places";
import { Discard } from "./Rivers";
import { t } from "./texts";
import "./styles/details.css";

function Part(props: { title: string; count: number; children: ComponentChildren }) {
  return (
    <section>
      <h3>
        {props.title} <small>{props.count}</small>
      </h3>
      {props.count ? <div class="yx-tiles">{props.children}</div> : <p>{t("none")}</p>}
    </section>
  );
}

/** One seat's sets, flowers and discards, upright and large. */
export function SeatDetails({ place, onClose }: { place: Place; onClose(): void }) {
  return (
    <Sheet title={place.name} onClose={onClose}>
      <div class="yx-details">
        <p class="yx-marks">
          <WindMark place={place} />
          <DealerMark place={place} />
          {t("score", { score: plain(place.score) })}
        </p>
        {place.hand.length > 0 && <OpenHand hand={place.hand} drawn={place.drawn} sets={[]} />}
        <Part title={t("sets")} count={place.sets.length}>
          <DeclaredSets sets={place.sets} />
        </Part>
        <Part title={t("flowers")} count={place.flowers.length}>
          <LooseTiles tiles={place.flowers} />
        </Part>
        <Part title={t("discards")} count={place.river.length}>
          {place.river.map((discard, index) => (
            <Discard key={index} {...discard} />
          ))}
        </Part>
        {place.river.some((discard) => discard.claimed) && <p>{t("claimed_note")}</p>}
      </div>
    </Sheet>
  );
}
