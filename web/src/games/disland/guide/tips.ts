import type { Board, PlayerBoard, Told } from "../wire.gen";

export interface Scene {
  board: Board;
  me: PlayerBoard;
  /** The answers to the reader's open prompt. */
  legal: string[];
}

type Moment = (scene: Scene) => boolean;

const may =
  (answer: string): Moment =>
  ({ legal }) =>
    legal.some((each) => each.startsWith(answer));

const asked =
  (ask: Board["ask"]): Moment =>
  ({ board, legal }) =>
    board.ask === ask && legal.length > 0;

const told =
  (kind: Told["kind"], why?: string): Moment =>
  ({ board }) =>
    board.log.some((line) => line.kind === kind && (!why || line.why === why));

const onMarkedCell: Moment = ({ board, me }) => board.cells[me.cell ?? -1]?.state === "marked";

const owesDamageInCompany: Moment = ({ board, me }) =>
  Boolean(me.progress?.quota_penalty) &&
  board.players.some((other) => other !== me && other.cell === me.cell);

/** When each tip applies. Those about the open prompt come before those about what has happened. */
const MOMENTS = {
  weapon: () => true,
  flee: (scene) => asked("card")(scene) && onMarkedCell(scene),
  choose: may("play negotiate"),
  hand: may("hand"),
  pick: asked("pick"),
  reveal: told("shown"),
  mutation: asked("mutate"),
  offer: asked("offer"),
  accept: asked("accept"),
  move: asked("move"),
  part: asked("part"),
  mark: asked("mark"),
  attack: (scene) => asked("attack")(scene) || told("attacked")(scene),
  shared: told("harmed", "share"),
  command: told("commanded"),
  marked: told("marked"),
  strike: (scene) => scene.board.turn > 1 && may("play attack")(scene) && owesDamageInCompany(scene),
  died: told("died"),
} satisfies Record<string, Moment>;

export type Tip = keyof typeof MOMENTS | "reckoning";

/** The tips that apply now, the most pressing first. */
export function tipsFor(scene: Scene): Tip[] {
  if (scene.board.outcome) return ["reckoning"];
  return (Object.keys(MOMENTS) as (keyof typeof MOMENTS)[]).filter((tip) => MOMENTS[tip](scene));
}
