import { Chart } from "../../../../kit/ui/Chart";
import { signed } from "../../table/scores";
import { t as table } from "../../table/texts";
import { dealerTitle } from "../../table/words";
import { t } from "../texts";
import { dealOf, type Evening, runningTotals, totalsOf } from "./evenings";
import { summary } from "./words";

export function Totals({ evening }: { evening: Evening }) {
  const { dealer, streak } = dealOf(evening);
  return (
    <ul class="yt-totals" aria-label={t("totals")}>
      {totalsOf(evening).map((total, seat) => (
        <li key={seat} class="card" data-sign={Math.sign(total)} data-dealer={seat === dealer}>
          <span>{evening.names[seat]}</span> <b>{signed(total)}</b>{" "}
          {seat === dealer && <small class="field-badge">{dealerTitle(streak)}</small>}
        </li>
      ))}
    </ul>
  );
}

export function RunningChart({ evening }: { evening: Evening }) {
  return (
    <section>
      <Chart
        key={evening.rows.length}
        title={t("chart")}
        labels={runningTotals(evening, 0).map((_, hand) => String(hand))}
        describe={(hand) => (hand ? table("hand", { hand }) : t("outset"))}
        series={evening.names.map((name, seat) => ({ name, values: runningTotals(evening, seat) }))}
        format={signed}
      />
    </section>
  );
}

/** Every hand, the latest first. */
export function Hands({ evening: { names, rows }, onOpen }: { evening: Evening; onOpen(at: number): void }) {
  const lines = rows.map((row, at) => (
    // The whole row takes a tap, and its button the keyboard.
    <tr key={at} onClick={() => onOpen(at)}>
      <th scope="row">
        <button type="button" aria-haspopup="dialog" title={t("correct", { hand: at + 1 })}>
          {table("hand", { hand: at + 1 })} <small>{summary(row)}</small>
        </button>
      </th>
      {row.payments.map((payment, seat) => (
        <td key={seat} data-sign={Math.sign(payment)}>
          {signed(payment)} {seat === row.dealer && <small>{table("dealer")}</small>}
        </td>
      ))}
    </tr>
  ));
  return (
    <section class="card yt-ledger">
      <table aria-label={t("hands")}>
        <thead>
          <tr>
            <td />
            {names.map((name, seat) => (
              <th key={seat} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{lines.reverse()}</tbody>
      </table>
      <small>{t("correct_hint")}</small>
    </section>
  );
}
