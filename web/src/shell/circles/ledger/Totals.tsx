import { useState } from "preact/hooks";
import { showTotal } from "../../../kit/i18n/total";
import { Button } from "../../../kit/ui/Button";
import type { Total } from "../../../kit/wire/circle.gen";
import { MemberFace } from "../MemberFace";
import { shownName } from "../words";
import { placeOf } from "./rows";
import { t } from "./texts";
import "./ledger.css";

/** The standings: the first so many, and the viewer wherever they stand. */
export function Totals({ totals, viewer, most }: { totals: Total[]; viewer: string; most: number }) {
  const [all, setAll] = useState(false);
  const shown = totals.filter(({ member }, at) => all || at < most || member === viewer);
  return (
    <>
      <table class="ledger-totals" aria-label={t("totals")}>
        <thead>
          <tr>
            <th scope="col">{t("player")}</th>
            <th scope="col">{t("played")}</th>
            <th scope="col">{t("averagePlace")}</th>
            <th scope="col">{t("points")}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((total) => (
            <tr key={total.member} data-own={total.member === viewer}>
              <th scope="row">
                <div>
                  <span class="ledger-place">{placeOf(totals, total)}</span>
                  <MemberFace member={total.member} face={total.face} />
                  <bdi>{shownName(total.name)}</bdi>
                </div>
              </th>
              <td>{total.matches}</td>
              <td>{total.average_place.toFixed(2)}</td>
              <td class="ledger-points">{showTotal(total.points)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {shown.length < totals.length && (
        <Button variant="quiet" icon="down" onClick={() => setAll(true)}>
          {t("showAll", { count: totals.length })}
        </Button>
      )}
    </>
  );
}
