import { nameOf } from "../pieces/names";
import { ADRENALINE_POINTS, type Told } from "../wire.gen";
import { playerName, playerNames, type Scene } from "./scene";
import { tell } from "./texts";

type Kind = Told["kind"];

/** The kinds that each kind carries on from, so that cause and effect are told in one breath. */
const FOLLOWS: Partial<Record<Kind, Kind[]>> = {
  returned: ["turn", "returned", "refilled"],
  refilled: ["turn", "returned"],
  shown: ["shown"],
  parted: ["shown", "parted", "died"],
  declared: ["declared"],
  commanded: ["commanded"],
  offered: ["redirected"],
  attacked: ["redirected"],
  allowed: ["attacked", "allowed"],
  voided: ["attacked", "allowed"],
  harmed: ["attacked", "allowed", "harmed", "blocked", "mutated"],
  blocked: ["attacked", "allowed", "harmed", "blocked", "mutated", "shifted"],
  shifted: ["shifted"],
  absorbed: ["shifted", "absorbed", "wounded"],
  wounded: ["shifted", "absorbed", "wounded"],
  died: ["wounded", "absorbed", "died", "sank", "floated"],
  floated: ["sank", "floated"],
};

/** Events that happen together. */
export type Beat = Told[];

export function beatsOf(log: Told[]): Beat[] {
  const beats: Beat[] = [];
  log.forEach((event, index) => {
    const before = log[index - 1];
    if (before && FOLLOWS[event.kind]?.includes(before.kind)) beats[beats.length - 1]?.push(event);
    else beats.push([event]);
  });
  return beats;
}

/** The beats of each turn, from the first. */
export function turnsOf(beats: Beat[]): Beat[][] {
  const turns: Beat[][] = [];
  for (const beat of beats) {
    if (beat[0]?.kind === "turn") turns.push([]);
    turns[turns.length - 1]?.push(beat);
  }
  return turns;
}

/** The events of the turn that is being played. */
export const thisTurn = (log: Told[]) =>
  log.slice(Math.max(0, log.map(({ kind }) => kind).lastIndexOf("turn")));

function keyOf({ kind, why, mutation, card, seat, amount, seats = [] }: Told, beat: Beat, party?: boolean) {
  if (kind === "mutated" && mutation === "matter_eater" && party) return "mutated_guarding";
  if (kind === "mutated")
    return `mutated_${mutation === "polymorphism" && seats.length ? "linked" : mutation}`;
  if (kind === "idled") return `idled_${card}`;
  if (kind === "attacked") return seats.some((member) => member !== seat) ? "attacked_squad" : kind;
  if (kind === "harmed" && why === "share" && seats.length === 1) return "harmed_one_share";
  if (
    kind === "harmed" &&
    why === "remainder" &&
    beat.find((each) => each.kind === "attacked")?.amount === amount
  )
    return "harmed_unsplit";
  return why && kind !== "blocked" ? `${kind}_${why}` : kind;
}

function sentence(scene: Scene, event: Told, beat: Beat) {
  const { kind, amount } = event;
  const params = {
    name: playerName(scene, event.seat),
    other: playerName(scene, event.other),
    names: playerNames(scene, event.seats),
    card: nameOf(event.card ?? ""),
    mutation: nameOf(event.mutation ?? ""),
    amount,
    count: amount,
    rest: ADRENALINE_POINTS - amount,
  };
  const words =
    tell.find(kind === "moved" && !amount ? "idled_move" : keyOf(event, beat, scene.board.party), params) ??
    "";
  return kind === "died" && !amount ? `${words} ${tell("out", params)}` : words;
}

/** Folds equal cards, and equal parts of one blow, into one event that lists its seats. */
function folded(beat: Beat): Beat {
  const alike = (a: Told, b: Told) => a.kind === b.kind && a.card === b.card && a.why === b.why;
  return beat.flatMap((event) => {
    if (event.kind !== "shown" && event.kind !== "harmed") return [event];
    const group = beat.filter((other) => alike(event, other));
    return group[0] === event ? [{ ...event, seats: group.map(({ seat }) => seat) }] : [];
  });
}

export const wordsOf = (scene: Scene, beat: Beat) =>
  folded(beat)
    .map((event) => sentence(scene, event, beat))
    .join(" ")
    .replaceAll("。 ", "。");

/** The card whose picture stands for a beat, if any does. */
export function pictureOf([first]: Beat) {
  if (first?.kind === "attacked") return "attack";
  if (first?.kind === "moved") return "move";
  if (first && ["offered", "allied", "lapsed"].includes(first.kind)) return "negotiate";
  return first?.mutation;
}
