import type { Board, PlayerBoard, Told } from "../wire.gen";

export interface Situation {
  board: Board;
  me: PlayerBoard;
  /** The answers to the reader's open prompt. */
  legal: string[];
}

type Condition = (situation: Situation) => boolean;

const may =
  (answer: string): Condition =>
  ({ legal }) =>
    legal.some((each) => each.startsWith(answer));

const asked =
  (ask: Board["ask"]): Condition =>
  ({ board, legal }) =>
    board.ask === ask && legal.length > 0;

const told =
  (kind: Told["kind"], why?: string): Condition =>
  ({ board }) =>
    board.log.some((line) => line.kind === kind && (!why || line.why === why));

const onMarkedCell: Condition = ({ board, me }) => board.cells[me.cell ?? -1]?.state === "marked";

const owesDamageInCompany: Condition = ({ board, me }) =>
  Boolean(me.progress?.quota_penalty) &&
  board.players.some((other) => other !== me && other.cell === me.cell);

/** When each tip applies. Those about the open prompt come before those about what has happened. */
const CONDITIONS = {
  weapon: () => true,
  flee: (situation) => asked("card")(situation) && onMarkedCell(situation),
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
  attack: (situation) => asked("attack")(situation) || told("attacked")(situation),
  shared: told("harmed", "share"),
  command: told("commanded"),
  marked: told("marked"),
  strike: (situation) =>
    situation.board.turn > 1 && may("play attack")(situation) && owesDamageInCompany(situation),
  died: told("died"),
} satisfies Record<string, Condition>;

export type Tip = keyof typeof CONDITIONS | "reckoning";

/** The tips that apply now, the most pressing first. */
export function tipsFor(situation: Situation): Tip[] {
  if (situation.board.outcome) return ["reckoning"];
  return (Object.keys(CONDITIONS) as (keyof typeof CONDITIONS)[]).filter((tip) => CONDITIONS[tip](situation));
}
