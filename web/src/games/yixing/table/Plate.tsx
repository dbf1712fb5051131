import type { ComponentChildren } from "preact";
import { plain } from "./pieces/ItemisedScore";
import type { Place } from "./places";
import { t } from "./texts";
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
    <span class="yx-dealer" role="img" aria-label={t(streak ? "dealer_streak" : "dealer", { streak })}>
      {t("mark_dealer")}
      {streak > 0 && `+${streak}`}
    </span>
  );
}

/** Who sits in a seat: wind, name, dealer mark and score. */
export function Plate({ place, badge }: { place: Place; badge?: ComponentChildren }) {
  return (
    <div class="yx-plate" data-playing={place.playing}>
      <WindMark place={place} />
      <bdi class="yx-name">{place.name}</bdi>
      <span class="yx-standing">
        <span class="yx-score">{plain(place.score)}</span>
        <DealerMark place={place} />
      </span>
      {badge}
    </div>
  );
}
