import type { Bill, FlowerLine } from "../../wire.gen";
import { t } from "../texts";
import { LooseTiles, TileRun } from "./Tiles";

/** A change of score, with its sign. */
export function signed(points: number): string {
  return points > 0 ? `+${points}` : plain(points);
}

/** A score, with a true minus sign. */
export function plain(points: number): string {
  return String(points).replace("-", "−");
}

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

/** Every flower and multiplier of a winning hand, line by line. */
export function ItemisedScore({ bill }: { bill: Bill }) {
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
        <Row class="yx-sum yx-points" label={t("points_each")} value={bill.points} />
        {factors(true)}
      </tbody>
    </table>
  );
}
