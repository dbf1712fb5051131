import type { GameEntry } from "../kit/game";
import { disland } from "./disland/entry";
import { outliar } from "./outliar/entry";
import { yixing } from "./yixing/entry";

/** Every game that the page can show, in the home screen's order. */
export const games: GameEntry[] = [yixing, outliar, disland];

export const findGame = (name?: string) => games.find((game) => game.name === name);
