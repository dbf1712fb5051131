import { isOneOf, isRecord, stored } from "../../device/storage";
import { offered, type Values } from "../../options/values";
import type { Info } from "../../wire/game.gen";
import type { Pace, Setup } from "../../wire/table.gen";
import { HUMAN } from "../sit";

export const LEVELS = ["easy", "normal", "hard"] as const;
export const PACES: Pace[] = ["human", "fast", "instant"];
export const RANDOM = "random";

export interface Choices {
  level: (typeof LEVELS)[number];
  personality: string;
  pace: Pace;
  options: Values;
}

const remembered = stored<Record<string, unknown>>("choices", {}, isRecord);

/** A bot with a personality is named `LEVEL:PERSONALITY`. */
export function personalities({ bots }: Info, level: string): string[] {
  return bots.filter((bot) => bot.startsWith(`${level}:`)).map((bot) => bot.slice(level.length + 1));
}

const fieldsOf = (value: unknown) => (isRecord(value) ? value : {});
const among = <T>(choices: readonly T[], value: unknown, fallback: T) =>
  isOneOf(choices)(value) ? value : fallback;

/** What was last chosen for this game, as far as the server still offers it. */
export function lastChoices(info: Info): Choices {
  const last = fieldsOf(remembered.value[info.name]);
  const level = among(LEVELS, last.level, "normal");
  return {
    level,
    personality: among(personalities(info, level), last.personality, RANDOM),
    pace: among(PACES, last.pace, "human"),
    options: offered(info.options, fieldsOf(last.options)),
  };
}

export function choose(info: Info, change: Partial<Choices>) {
  remembered.value = { ...remembered.value, [info.name]: { ...lastChoices(info), ...change } };
}

export function toSetup(info: Info): Setup {
  const { level, personality, pace, options } = lastChoices(info);
  const pool = personality === RANDOM ? personalities(info, level) : [personality];
  const bot = () => (pool.length > 0 ? `${level}:${pool[Math.floor(Math.random() * pool.length)]}` : level);
  return { game: info.name, seats: [HUMAN, ...Array.from({ length: info.seats - 1 }, bot)], options, pace };
}
