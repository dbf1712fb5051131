import { nameOf } from "../pieces/names";
import { cardNames } from "./questions";
import { isRevealed, playerName, type Scene } from "./scene";
import { t } from "./texts";

const present = (lines: (string | false | undefined)[]) => lines.filter((line): line is string => !!line);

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
    player.hand.length > 0 && t("cards_left", { cards: cardNames(player.hand) }),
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
