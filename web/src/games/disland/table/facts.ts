import { listOf } from "../../../kit/i18n/list";
import { nameOf } from "../pieces/names";
import { ringOf } from "./hexes";
import { isRevealed, playerName, type Scene } from "./scene";
import { t } from "./texts";

const present = (lines: (string | false | undefined)[]) => lines.filter((line): line is string => !!line);

/** Each kind of card once, with its number. */
const counted = (cards: string[]) =>
  listOf(
    [...new Set(cards)].map((card) => `${nameOf(card)} ×${cards.filter((each) => each === card).length}`),
  );

/** All that everyone knows of a player now, in short phrases. */
export function factsOf(scene: Scene, seat: number): string[] {
  const { board } = scene;
  const player = board.players[seat];
  if (!player?.lives) return [t("out")];
  const { lives, health, damage, padding, boost, commander, double, card, used } = player;
  const bonds = board.alliances
    .filter(({ leader, partner }) => leader === seat || partner === seat)
    .map(({ leader, partner }) =>
      t("leads", { leader: playerName(scene, leader), partner: playerName(scene, partner) }),
    );
  return present([
    t("lives", { count: lives }),
    t("health", { count: health }),
    damage > 0 && t("incoming", { count: damage }),
    padding > 0 && t("padding", { count: padding }),
    boost > 0 && t("boost", { count: boost }),
    isRevealed(board) ? card && t("plays", { card: nameOf(card) }) : player.settled && t("face_down"),
    player.hand.length > 0 && t("cards_left", { cards: counted(player.hand) }),
    ...bonds,
    commander !== null && t("commanded", { name: playerName(scene, commander) }),
    player.has_led && t("has_led"),
    player.shocked && t("shocked"),
    double !== null && t("double", { name: playerName(scene, double) }),
    used ? t("used", { mutation: nameOf(used) }) : t("unused"),
    board.first === seat && t("first"),
  ]);
}

/** What the viewer has seen of another's secrets, and what its lone attacks have given away. */
export function cluesOf({ board }: Scene, seat: number): string[] {
  const { weapon, mutation } = board.players[seat] ?? {};
  let turn = 0;
  let alone = "";
  for (const { kind, seats, amount, ...event } of board.log) {
    const swap = kind === "swapped_back" || (kind === "mutated" && event.mutation === "machine_empathy");
    if (kind === "turn") turn = amount;
    if (kind === "attacked" && seats?.join() === `${seat}`) alone = t("attacked_alone", { amount, turn });
    if (swap && (event.seat === seat || event.other === seat)) alone = "";
  }
  return present([
    weapon ? t("weapon_is", { weapon: nameOf(weapon) }) : t("weapon_unknown"),
    alone,
    mutation && t("holds", { mutation: nameOf(mutation) }),
  ]);
}

/** A cell in words: where it is, and who is on it. */
export function cellName(scene: Scene, index: number) {
  const { cells, players } = scene.board;
  const cell = cells[index];
  if (!cell) return "";
  const row = 1 + cell.r - Math.min(...cells.map(({ r }) => r));
  const place = cells.filter(({ q, r }) => r === cell.r && q <= cell.q).length;
  return [
    t("cell", { row, place }),
    ...(ringOf(cell) === 0 ? [t("centre")] : []),
    ...(cell.state === "marked" ? [t("sinks")] : []),
    ...players.flatMap((player, seat) => (player.cell === index ? [playerName(scene, seat)] : [])),
  ].join("; ");
}

/** The island in words: the marked cell, and those that hold a piece. */
export function describeIsland(scene: Scene) {
  const { cells, players } = scene.board;
  const notable = cells.flatMap(({ state }, index) =>
    state === "marked" || players.some(({ cell }) => cell === index) ? [cellName(scene, index)] : [],
  );
  return [t("island"), ...notable].join(". ");
}
