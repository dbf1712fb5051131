import type { ComponentChildren } from "preact";
import { Sheet } from "../../../kit/ui/Sheet";
import { Portrait } from "./Plate";
import { DeclaredSets, LooseTiles, OpenHand } from "./pieces/Tiles";
import type { Place } from "./places";
import { Discard } from "./Rivers";
import { showScore } from "./scores";
import { t } from "./texts";
import { dealerTitle } from "./words";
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
  const { wind, dealer, streak, score } = place;
  const facts = [t(`wind_${wind}`), dealer && dealerTitle(streak), t("score", { score: showScore(score) })];
  return (
    <Sheet title={place.name} onClose={onClose}>
      <div class="yx-details">
        <p class="yx-marks">
          <Portrait place={place} />
          {facts.filter(Boolean).join(" · ")}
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
