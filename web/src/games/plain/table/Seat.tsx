import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { Face } from "../../../kit/seats/Face";
import { SeatMark } from "../../../kit/seats/SeatMark";
import type { Area } from "../../../kit/wire/plain.gen";
import { t } from "../texts";
import { Counters, Zones } from "./Area";
import { Reading } from "./context";
import { Said } from "./Said";
import { showScore } from "./standings";

interface SeatProps {
  seat: number;
  area?: Area;
  /** Absent while nobody has scored, and while the standings show it. */
  score?: number;
  awaited: boolean;
  /** The viewer's own, which is drawn larger. */
  own: boolean;
  badge(seat: number): ComponentChildren;
}

/** A player, and what lies before them. */
export function Seat({ seat, area, score, awaited, own, badge }: SeatProps) {
  const { names } = useContext(Reading);
  return (
    <div class="plain-seat" data-seat={seat} data-own={own} data-awaited={awaited} data-out={area?.out}>
      <div class="plain-who">
        <Face seat={seat} mood={area?.out ? "out" : "calm"} />
        <SeatMark seat={seat} />
        <h2>
          <bdi>{names[seat]}</bdi>
        </h2>
        {awaited && (
          <span class="plain-dots" role="img" aria-label={t("toMove")}>
            •••
          </span>
        )}
        {score !== undefined && (
          <b class="plain-score" title={t("score")}>
            <span class="visually-hidden">{t("score")} </span>
            {showScore(score)}
          </b>
        )}
      </div>
      <Zones zones={area?.zones} />
      <div class="plain-facts">
        {area?.out && <span class="plain-tag">{t("out")}</span>}
        {area?.note.key && (
          <p class="plain-note">
            <Said text={area.note} />
          </p>
        )}
        <Counters counters={area?.counters} />
        {badge(seat)}
      </div>
    </div>
  );
}
