import { signal } from "@preact/signals";
import type { GameEntry } from "../kit/game";
import { readable } from "../kit/i18n/readable";
import { standalone, transport } from "../kit/transport";
import type { Info } from "../kit/wire/engine.gen";
import { disland } from "./disland/entry";
import { outliar } from "./outliar/entry";
import { yixing } from "./yixing/entry";

/** The games that have a screen of their own. The offline file and the static site play exactly these. */
export const ownScreens: GameEntry[] = [yixing, outliar, disland];

/** The games that can be played here, in the home screen's order. A server's come with `loadGames`. */
export const games = signal(standalone ? ownScreens : []);

const entryFor = async (info: Info) =>
  ownScreens.find(({ name }) => name === info.name) ?? (await import("./plain/entry")).plainEntry(info);

/** Asks the server which games it has. Any without a screen of its own gets the plain one. */
export async function loadGames() {
  if (!standalone) games.value = await Promise.all((await transport.games()).map(entryFor));
}

export const findGame = (name?: string) => games.value.find((game) => game.name === name);

/** A game's title, also for one that cannot be played here. */
export const titleOf = (name: string) => findGame(name)?.t("title") ?? readable(name);
