import { tileName } from "../tiles/names";
import type { Board, NoWin, Result, Told } from "../wire.gen";
import type { Place } from "./places";
import { t } from "./texts";

export function progress(board: Board): string {
  const { hand, hands, round, rounds } = board;
  if (hands) return t("hand_of", { hand, hands });
  return rounds > 1 ? t("round_hand", { hand, round, rounds }) : t("hand", { hand });
}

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

/** A pass is told to nobody, so it is known by the lack of any other move. */
export function describeDefault(events: unknown[], seat: number, legal: string[]): string | undefined {
  const own = (events as Told[]).filter((told) => told.seat === seat);
  if (own.some(({ kind }) => kind === "win")) return t("default_win");
  if (legal.includes("pass")) return t("default_pass");
  const move = own.find(({ kind }) => kind === "discard" || kind === "decline");
  if (move?.kind === "decline") return t("default_decline");
  return move?.tile && t("default_discard", { tile: tileName(move.tile) });
}
