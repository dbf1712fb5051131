import type { ComponentChildren } from "preact";
import { Face } from "../../../kit/seats/Face";
import type { Place } from "./places";
import { showScore } from "./scores";
import { t } from "./texts";
import { dealerTitle } from "./words";
import "./styles/marks.css";

export function WindMark({ place }: { place: Pick<Place, "wind"> }) {
  return (
    <span class="yx-wind" role="img" aria-label={t(`wind_${place.wind}`)}>
      {t(`mark_${place.wind}`)}
    </span>
  );
}

export function DealerMark({ place: { dealer, streak } }: { place: Place }) {
  if (!dealer) return null;
  return (
    <span class="yx-dealer" role="img" aria-label={dealerTitle(streak)}>
      {t("mark_dealer")}
      {streak > 0 && `+${streak}`}
    </span>
  );
}

/** A seat's face, with its wind at the corner. Sized by --face. */
export function Portrait({ place }: { place: Pick<Place, "seat" | "mood" | "wind"> }) {
  return (
    <span class="yx-portrait">
      <Face seat={place.seat} mood={place.mood} />
      <WindMark place={place} />
    </span>
  );
}

/** Who sits in a seat: face, wind, name, dealer mark and score. */
export function Plate({ place, badge }: { place: Place; badge?: ComponentChildren }) {
  return (
    <div class="yx-plate" data-seat={place.seat} data-playing={place.playing}>
      <Portrait place={place} />
      <bdi class="yx-name">{place.name}</bdi>
      <span class="yx-standing">
        <span class="yx-score">{showScore(place.score)}</span>
        <DealerMark place={place} />
      </span>
      {badge}
    </div>
  );
}
