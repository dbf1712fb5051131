import { type Collection, collection, union } from "../../../kit/device/collection";
import { isNumber, isRecord, isString, stored, storedList } from "../../../kit/device/storage";
import type { Theme } from "../wire.gen";

const HANDS_KEPT = 1000;
const MISTAKES_KEPT = 500;
const SKILLS_KEPT = 32;

/** One of the learner's hands, reviewed. */
export interface Reviewed {
  key: string;
  /** Puts the hands in order. It is near when the match began, in Unix milliseconds. */
  at: number;
  decisions: number;
  lost: Partial<Record<Theme, number>>;
}

/** How well a mistake has been learned, in the terms of FSRS. Times are in Unix milliseconds. */
export interface Memory {
  last: number;
  stability: number;
  difficulty: number;
}

export interface Mistake {
  /** A puzzle's. */
  id: string;
  cost: number;
  due: number;
  /** Absent until it has been asked. */
  memory?: Memory;
}

/** How the learner does at one theme's puzzles. */
export interface Skill {
  theme: string;
  /** The grade to ask for, with the progress toward the next. */
  level: number;
  asked: number;
  right: number;
}

const isAmount = (value: unknown) => isNumber(value) && value >= 0 && value < 8e15;

const isReviewed = (value: unknown): value is Reviewed =>
  isRecord(value) &&
  isString(value.key) &&
  isRecord(value.lost) &&
  [value.at, value.decisions, ...Object.values(value.lost)].every(isAmount);

const isMemory = (value: unknown) =>
  isRecord(value) &&
  isAmount(value.last) &&
  Number(value.stability) >= 0.001 &&
  Number(value.difficulty) >= 1;

const isMistake = (value: unknown): value is Mistake =>
  isRecord(value) &&
  isString(value.id) &&
  [value.cost, value.due].every(isAmount) &&
  (value.memory === undefined || isMemory(value.memory));

const isSkill = (value: unknown): value is Skill =>
  isRecord(value) && isString(value.theme) && [value.level, value.asked, value.right].every(isAmount);

export const hands = storedList("training-hands", isReviewed, HANDS_KEPT);
/** The last to be made or asked comes first. */
export const mistakes = storedList("training-mistakes", isMistake, MISTAKES_KEPT);
export const skills = storedList("training-skills", isSkill, SKILLS_KEPT);
/** The last daily puzzle that was answered, by its day's number. */
export const lastDaily = stored("training-daily", 0, isNumber);
/** The keys of the hands from before the training was cleared, which are not gone over again. */
export const cleared = storedList("training-cleared", isString, HANDS_KEPT);

const LISTS = [hands, mistakes, skills];

export const isDamaged = () => LISTS.some((list) => list.damaged.value);
export const isEmpty = () => LISTS.every((list) => list.items.value.length === 0);

/** `played` is the keys of the hands so far. */
export function clearTraining(played: string[]) {
  cleared.clear();
  cleared.change(() => played);
  lastDaily.value = 0;
  for (const list of LISTS) list.clear();
}

/** Forgetting the hands has the history gone over again, which brings its mistakes back too. */
export function dropDamaged() {
  const lost = LISTS.filter((list) => list.damaged.value);
  for (const list of lost.includes(mistakes) ? [...lost, hands] : lost) list.clear();
}

export const latestFirst = (list: Reviewed[]) => list.sort((a, b) => b.at - a.at);

export const collections: Collection[] = [
  collection(hands.key, hands.accepts, (ours, theirs) => latestFirst(union(ours, theirs, ({ key }) => key))),
  collection(mistakes.key, mistakes.accepts, (ours, theirs) =>
    union(
      ours,
      theirs,
      ({ id }) => id,
      (copy, own) => (copy.memory?.last ?? 0) > (own.memory?.last ?? 0),
    ),
  ),
  collection(skills.key, skills.accepts, (ours, theirs) =>
    union(
      ours,
      theirs,
      ({ theme }) => theme,
      (copy, own) => copy.asked > own.asked,
    ),
  ),
];
