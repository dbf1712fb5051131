import { draft } from "../../../kit/device/drafts";
import { isListOf, isRecord, isString } from "../../../kit/device/storage";
import { links } from "../../../kit/links/route";
import type { Practice } from "../wire.gen";

export const TRAINING = links.tool("yixing", "training");
export const practiceLink = (query: Record<string, string>) => links.tool("yixing", "practice", query);
export const lessonLink = (name: string) => links.tool("yixing", "lesson", { name });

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
