import { titleOf } from "../../../games";
import type { HeldCircle } from "../../../kit/device/circles";
import { csv } from "../../../kit/device/csv";
import { download, fileStamp } from "../../../kit/device/download";
import { circles } from "../../../kit/transport/circles";
import type { Ledger, Match, View } from "../../../kit/wire/circle.gen";
import { plainTimeIn } from "./dates";
import { namesIn, notesOn } from "./rows";
import { t } from "./texts";

/** The most matches that the server gives at once. */
const RUN = 1000;

const HEADS = [
  "csv.evening",
  "csv.time",
  "game",
  "csv.match",
  "player",
  "csv.place",
  "points",
  "csv.best",
  "csv.void",
  "csv.note",
] as const;

/** A row for each player. A voided match's points have a column of their own, so that the usual one adds up to the totals. */
function rowsOf(match: Match, game: string, zone: string) {
  const names = namesIn(match);
  const about = [match.evening, plainTimeIn(zone, match.at), titleOf(game), match.id];
  return match.players.map(({ place, points, best }, seat) => [
    ...about,
    names[seat],
    ...(match.voided_by ? ["", "", "", points] : [place, points, best, ""]),
    notesOn(match).join(" · "),
  ]);
}

/** Saves every match of a ledger's game and time, the earliest first. */
export async function downloadCsv(circle: HeldCircle, { zone }: View, { game, from, to }: Ledger) {
  const matches: Match[] = [];
  let before: string | undefined;
  do {
    const run = await circles.ledger(circle, { game, from, to, before, limit: RUN });
    matches.push(...run.matches);
    before = run.next;
  } while (before);
  const rows = matches.reverse().flatMap((match) => rowsOf(match, game, zone));
  download(
    `ledger-${game}-${fileStamp(Date.now())}.csv`,
    csv([HEADS.map((head) => t(head)), ...rows]),
    "text/csv",
  );
}
