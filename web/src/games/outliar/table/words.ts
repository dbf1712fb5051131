import { listOf } from "../../../kit/i18n/list";
import { cardName, t as piece } from "../pieces/names";
import type { MoveLog, Outcome, RoundLog } from "../wire.gen";
import { activeMove, exchangeIn, openRound, type Scene, type Sighting } from "./scene";
import { t } from "./texts";

export const nameOf = ({ names, me }: Scene, seat: number) => (seat === me ? t("you") : (names[seat] ?? ""));

/** A name for the middle of a sentence. */
const objectOf = (scene: Scene, seat: number) => (seat === scene.me ? t("object_you") : nameOf(scene, seat));

/** Several names, the viewer's first. */
export const namesOf = (scene: Scene, seats: number[]) =>
  listOf(
    [...seats]
      .sort((a, b) => Number(b === scene.me) - Number(a === scene.me))
      .map((seat) => nameOf(scene, seat)),
  );

export const actionName = (move: MoveLog) => (move.lone ? t("lone") : piece(move.verb));

export function moveWords(scene: Scene, move: MoveLog): string {
  const place = (move.place ?? 0) + 1;
  const target = move.target === null ? t("place", { place }) : objectOf(scene, move.target);
  const parts = { name: nameOf(scene, move.seat), action: actionName(move), target, place };
  if (move.done || move.verb === "detonate") return t(`did_${move.verb}`, parts);
  return t(move.target === null && move.place === null ? "chose" : "aims", parts);
}

/** The cards that a move showed to the viewer, under their headings. */
export function cardsShown(move: MoveLog, me: number | null) {
  const { gave, got } = exchangeIn(move, me);
  const groups = [
    ["saw", move.seen],
    ["gave", gave ? [gave] : []],
    ["got", got ? [got] : []],
  ] as const;
  return groups.filter(([, cards]) => cards.length).map(([key, cards]) => ({ label: t(key), cards }));
}

export const whenSeen = ({ stale, round }: Sighting) => t(stale ? "seen_stale" : "seen_in", { round });

export function verdict(scene: Scene, { tally }: RoundLog): string {
  const { quorum } = scene.board;
  const accused = tally.findIndex((votes) => votes >= quorum);
  return accused < 0
    ? t("vote_failed", { quorum })
    : t("vote_passed", { quorum, name: nameOf(scene, accused) });
}

/** What the viewer is asked, where the answers begin with `verb`. */
export function question(scene: Scene, verb: string): string {
  const move = activeMove(scene.board);
  if (!move) return t(verb === "cast" ? "ask_cast" : "ask_choose");
  if (verb === "target") return t.find(`ask_target_${move.verb}`) ?? "";
  if (move.verb === "swap") return t(verb === "place" ? "ask_place" : "ask_lay");
  const other = move.seat === scene.me ? (move.target ?? 0) : move.seat;
  return t(verb === "take" ? "ask_take" : "ask_give", { name: nameOf(scene, other) });
}

/** What the table is doing while the viewer is not asked. */
export function status(scene: Scene, waitingFor: number[]): string {
  const { stage } = scene.board;
  if (stage === "revealed" || stage === "tallied") return t(stage);
  const others = waitingFor.filter((seat) => seat !== scene.me);
  if (others.length > 2) return t("waiting_many", { number: others.length });
  return others.length ? t("waiting", { names: namesOf(scene, others) }) : t("resolving");
}

/** Discreetly, it names no card that changes hands. */
export function describeMissed(action: string, names: string[], discreet: boolean): string {
  const [verb = "", object] = action.split(" ");
  if (verb === "target") return t("default_target", { name: names[Number(object)] ?? "" });
  if (verb === "place") return t("default_place", { place: Number(object) + 1 });
  if (discreet && (verb === "give" || verb === "take")) return t("default_card");
  if (!object) return t("default_action", { action: piece.find(verb) ?? verb });
  return t.find(`default_${verb}`, { card: cardName(object) }) ?? action;
}

export const choicesWords = (scene: Scene, { moves }: RoundLog) =>
  moves.map((move) => t("chose", { name: nameOf(scene, move.seat), action: actionName(move) })).join("; ");

export function tallyWords(scene: Scene, round: RoundLog): string {
  const cast = round.votes.map((card, seat) =>
    t("chose", { name: nameOf(scene, seat), action: cardName(card) }),
  );
  return [...cast, verdict(scene, round)].join("; ");
}

/** A finished move, with the cards that it showed to the viewer. */
export function doneWords(scene: Scene, move: MoveLog): string {
  const cards = cardsShown(move, scene.me).map(
    ({ label, cards }) => `${label} ${listOf(cards.map(cardName))}`,
  );
  return [moveWords(scene, move), ...cards].join("; ");
}

/** What a round's reveal or tally showed, while it is on the table. */
export function narration(scene: Scene): string {
  const { board } = scene;
  const round = openRound(board);
  if (round && board.stage === "revealed") return choicesWords(scene, round);
  return round && board.stage === "tallied" ? tallyWords(scene, round) : "";
}

export const unmaskingWords = (scene: Scene, outliar: number) =>
  outliar === scene.me ? t("was_you") : t("was_outliar", { name: nameOf(scene, outliar) });

const TITLES = {
  caught: "insiders_win",
  framed: "outliar_wins",
  detonated: "outliar_wins",
  drawn: "draw",
} as const;

/** How a game ended, and why. `names` are those of the outcome's seats. An abandoned game has no outcome. */
export function headlines(outcome: Outcome | null, names: string) {
  if (!outcome) return [t("abandoned"), t("nobody_won")];
  return [t(TITLES[outcome.ending]), t(`why_${outcome.ending}`, { names })];
}
