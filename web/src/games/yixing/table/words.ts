import { listOf } from "../../../kit/i18n/list";
import { CONTINUE } from "../../../kit/wire/table.gen";
import { tileName } from "../tiles/names";
import { tilesOf } from "../tiles/notation";
import type { Board, NoWin, Result, Told } from "../wire.gen";
import type { Place } from "./places";
import { t } from "./texts";

export function progress(board: Board): string {
  const { hand, hands, round, rounds } = board;
  if (hands) return t("hand_of", { hand, hands });
  return rounds > 1 ? t("round_hand", { hand, round, rounds }) : t("hand", { hand });
}

export const dealerTitle = (streak: number): string => t(streak ? "dealer_streak" : "dealer", { streak });

/** Who plays. While a tile is on offer it names nobody, and reads the same whether or not anyone can claim it. */
export function whoseTurn(board: Board, places: Place[], asked: boolean): string {
  if (asked) return t("your_turn");
  const player = places.find((place) => place.playing);
  if (!player) return t("hand_over");
  if (board.stage === "claims") return t("wait");
  return player.mine ? t("your_turn") : t("turn", { name: player.name });
}

/** What the viewer should do next. `again` is set while a lifted tile waits for its second tap. */
export function instruction(board: Board, places: Place[], legal: string[], again: boolean): string {
  if (again) return t("do_again");
  if (legal.includes("win")) return t("do_win");
  if (legal.includes("pass")) return t("do_claim");
  if (legal.includes("decline")) return t("do_last_tile");
  if (legal.some((action) => action.startsWith("discard"))) return t("do_discard");
  return whoseTurn(board, places, false);
}

/** The tile in the centre, and where it comes from. A new key makes it appear afresh. */
export interface Spotlight {
  tile: string;
  caption: string;
  key: string;
}

/** The tile that `instruction` is about. `lifted` waits for its second tap, and `unstored` is the viewer's discard on its way. */
export function spotlight(
  { last, seat }: Board,
  places: Place[],
  legal: string[],
  lifted: string,
  unstored: boolean,
): Spotlight | undefined {
  if (lifted) return { tile: lifted, caption: "", key: "own" };
  if (legal.length > 0 && !legal.includes("pass") && !legal.includes(CONTINUE)) {
    const drawn = places[seat]?.drawn;
    return drawn ? { tile: drawn, caption: t("from_wall"), key: "own" } : undefined;
  }
  const from = last && places[last.seat];
  if (!last || !from) return undefined;
  const caption = t(last.kong ? "from_kong" : from.mine ? "from_you" : "from", { name: from.name });
  return { tile: last.tile, caption: unstored ? "" : caption, key: `${last.seat}${last.tile}` };
}

export function whyNoWin({ reason, tile, by, needs, has }: NoWin): string {
  const values = { tile: tileName(tile), needs, has };
  return reason === "passed" ? t("no_win_passed", values) : t(`no_win_${by}`, values);
}

export function headline({ win }: Result, places: Place[]): string {
  const winner = win && places[win.seat];
  if (!winner) return t("drawn_hand");
  return winner.mine ? t("you_win") : t("wins", { name: winner.name });
}

export function manner({ win }: Result, places: Place[]): string {
  return win ? t(`by_${win.by}`, { name: places[win.from]?.name ?? "" }) : t("wall_empty");
}

/** A hand's result for the live region: who won, how, and what each seat pays. */
export function reckoning(result: Result, places: Place[]): string {
  const payments = places.flatMap(({ seat, name }) => {
    const points = result.payments[seat] ?? 0;
    return points ? `${name} ${t(points > 0 ? "receives" : "pays")} ${Math.abs(points)}` : [];
  });
  return [headline(result, places), manner(result, places), ...payments].join("; ");
}

/** An event in words for the live region, or "" if it needs none. */
export function narrate(told: Told, places: Place[]): string {
  const name = places[told.seat]?.name ?? "";
  const tile = tileName(told.tile ?? told.set?.tiles[0] ?? "");
  switch (told.kind) {
    case "draw":
      return told.tile && places[told.seat]?.mine ? t("told_draw", { tile }) : "";
    case "no_win":
      return "";
    case "drawn_hand":
      return t("drawn_hand");
    default:
      return t(`told_${told.kind}`, { name, tile });
  }
}

/** Every move is public as soon as it is made, so none needs discretion. */
export function describeMissed(action: string): string {
  const [verb] = action.split(" ");
  const tiles = listOf(tilesOf(action).map(tileName));
  return (
    t.find(`default_${verb}`, { tile: tiles }) ??
    t("default_claim", { claim: `${t.find(`claim_${verb}`)} ${tiles}`.trim() })
  );
}
