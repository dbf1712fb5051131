import { listOf } from "../../../../kit/i18n/list";
import type { Bill, FlowerLine } from "../../wire.gen";
import { signed } from "../scores";
import { t } from "../texts";
import { LooseTiles, TileRun } from "./Tiles";

function Source({ line }: { line: FlowerLine }) {
  return (
    <span class="yx-source">
      <span>
        {t(`item_${line.item}`)}
        {line.honour && <small> {t(`honour_${line.honour}`)}</small>}
      </span>
      {line.tiles.length > 0 && (
        <span class="yx-tiles">
          {line.item === "flower_tiles" ? <LooseTiles tiles={line.tiles} /> : <TileRun tiles={line.tiles} />}
        </span>
      )}
    </span>
  );
}

function Row(props: { label: string; value: string | number; class?: string }) {
  return (
    <tr class={props.class}>
      <th scope="row">{props.label}</th>
      <td>{props.value}</td>
    </tr>
  );
}

interface ScoreProps {
  bill: Bill;
  /** By seat. A hand that does not win has no payments. */
  names: string[];
  payments: number[];
}

/** A row for each sum that is paid, the largest first, with who pays it. */
function Payers({ names, payments }: Omit<ScoreProps, "bill">) {
  const losses = [...new Set(payments.filter((payment) => payment < 0))].sort((a, b) => a - b);
  return losses.map((loss) => {
    const payers = names.filter((_, seat) => payments[seat] === loss);
    const label = t(payers.length > 1 ? "payers" : "payer", { names: listOf(payers) });
    return <Row key={loss} class="yx-sum yx-points" label={label} value={-loss} />;
  });
}

/** Every flower and multiplier of a winning hand, line by line, down to what is paid. */
export function ItemisedScore({ bill, names, payments }: ScoreProps) {
  const withStreak = bill.multipliers.some(({ name }) => name === "streak");
  const factors = (streak: boolean) =>
    bill.multipliers
      .filter(({ name }) => (name === "streak") === streak)
      .map(({ name, times }) => <Row key={name} label={t(`times_${name}`)} value={`×${times}`} />);
  return (
    <table class="yx-bill" aria-label={t("bill")}>
      <tbody>
        {bill.lines.map((line, index) => (
          <tr key={index}>
            <th scope="row">
              <Source line={line} />
            </th>
            <td>{signed(line.flowers)}</td>
          </tr>
        ))}
        <Row class="yx-sum" label={t(bill.flowers ? "flowers_total" : "flowers_none")} value={bill.flowers} />
        {factors(false)}
        {(payments.length === 0 ||
          ((withStreak || bill.cap !== undefined) && bill.points !== bill.flowers)) && (
          <Row class="yx-sum" label={t("points_base")} value={bill.points} />
        )}
        {factors(true)}
        {bill.cap !== undefined && <Row label={t("points_cap")} value={bill.cap} />}
        <Payers names={names} payments={payments} />
      </tbody>
    </table>
  );
}
