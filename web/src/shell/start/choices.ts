import { findGame } from "../../games";
import { isOneOf, isRecord, stored } from "../../kit/device/storage";
import { offered, type Values } from "../../kit/options/values";
import type { Info } from "../../kit/wire/engine.gen";
import { HUMAN, type Pace, type Setup } from "../../kit/wire/table.gen";

export const PACES: Pace[] = ["human", "fast", "instant"];
export const RANDOM = "random";

export interface Choices {
  level: string;
  personality: string;
  pace: Pace;
  coach: boolean;
  talk: boolean;
  seats: number;
  options: Values;
}

const remembered = stored<Record<string, unknown>>("choices", {}, isRecord);

const levelsOf = (game: string) => findGame(game)?.levels ?? [];

/** Which of the game's opponents a seated bot is. */
export const levelOf = (game: string, bot: string) =>
  levelsOf(game).includes(bot) ? bot : bot.replace(/:.*/, "");

/** A bot with a personality is named `LEVEL:PERSONALITY`. One that is offered by its whole name is left out. */
export function personalities({ name, bots }: Info, level: string): string[] {
  return bots
    .filter((bot) => bot !== level && levelOf(name, bot) === level)
    .map((bot) => bot.slice(level.length + 1));
}

const fieldsOf = (value: unknown) => (isRecord(value) ? value : {});
const among = <T>(choices: readonly T[], value: unknown, fallback: T) =>
  isOneOf(choices)(value) ? value : fallback;

export const lastSeats = (game: string) => fieldsOf(remembered.value[game]).seats;

/** What was last chosen for this game, as far as the server still offers it. */
export function lastChoices(info: Info): Choices {
  const last = fieldsOf(remembered.value[info.name]);
  // During an upgrade, an older node names no stand-in.
  const level = among(levelsOf(info.name), last.level, info.stand_in || "normal");
  return {
    level,
    personality: among(personalities(info, level), last.personality, RANDOM),
    seats: info.seats,
    pace: among(PACES, last.pace, "human"),
    coach: last.coach !== false,
    talk: last.talk !== false,
    options: offered(info.options, fieldsOf(last.options)),
  };
}

export function choose(info: Info, change: Partial<Choices>) {
  // Options out of range for this many seats are kept for a return to more.
  const { options } = fieldsOf(remembered.value[info.name]);
  remembered.value = { ...remembered.value, [info.name]: { ...lastChoices(info), options, ...change } };
}

/** A bot of a level, with a personality if the game has them. */
export function pickBot(info: Info, level: string, personality = RANDOM): string {
  const pool = personality === RANDOM ? personalities(info, level) : [personality];
  return pool.length > 0 ? `${level}:${pool[Math.floor(Math.random() * pool.length)]}` : level;
}

export function againstBots(info: Info, people = 1): Setup {
  const { level, personality, pace, coach, talk, options } = lastChoices(info);
  const bots = Array.from({ length: info.seats - people }, () => pickBot(info, level, personality));
  return {
    game: info.name,
    seats: [...Array(people).fill(HUMAN), ...bots],
    options,
    pace,
    ...(info.coached && (!coach || people > 1) && { coach }),
    ...(!talk && { talk }),
  };
}

/** A lobby, with the house rules that were last chosen. */
export function withFriends(info: Info): Setup {
  const { options } = lastChoices(info);
  return { game: info.name, seats: Array(info.seats).fill(HUMAN), options, autostart: false };
}
