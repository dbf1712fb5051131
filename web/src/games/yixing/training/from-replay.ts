// What a replay hands to the training. It is kept in drafts, so that it outlasts a reload.
import { draft } from "../../../kit/device/drafts";
import { isListOf, isRecord, isString } from "../../../kit/device/storage";
import type { MomentProps } from "../../../kit/game";
import type { Practice } from "../wire.gen";
import { practiceLink } from "./links";

/** The seat that a replay looks through, or else the first person's. */
export function seatToStudy({ record, seat }: MomentProps) {
  const firstPerson = record.players.findIndex(({ bot }) => !bot);
  return seat ?? Math.max(0, firstPerson);
}

/** A review's mistakes, as puzzles' ids. `back` is the review's link. */
export interface Retrying {
  ids: string[];
  /** Whether each answer so far was right. */
  answered: boolean[];
  back: string;
}

export const retrying = draft(
  "yixing-retry",
  (value): value is Retrying =>
    isRecord(value) && isListOf(value.ids, isString) && Array.isArray(value.answered) && isString(value.back),
);

/** A finished deal that is played on from the moment after its first `from` moves. */
export interface PlayingOn {
  practice: Practice;
  from: number;
  names: string[];
  back: string;
}

export const playingOn = draft(
  "yixing-play-on",
  (value): value is PlayingOn =>
    isRecord(value) &&
    isRecord(value.practice) &&
    isListOf(value.practice.moves, isRecord) &&
    Number.isInteger(value.from) &&
    isListOf(value.names, isString) &&
    isString(value.back),
);

export function tryAgain(ids: string[]) {
  retrying.value = { ids, answered: [], back: location.hash };
  location.assign(practiceLink({ set: "review" }));
}
