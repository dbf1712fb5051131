import type { GameEntry } from "../games/module";
import { transport } from "../transport";
import type { Info, Option } from "../wire/game.gen";

/** A game's options, as the server offers them, and their words in the page's language. */
export interface Catalog {
  info: Info;
  label(option: Option): string;
  help(option: Option): string | undefined;
  choice(option: Option, choice: string): string;
  group(group: string): string;
}

export async function loadCatalog(game: GameEntry): Promise<Catalog> {
  const [info, { default: t }] = await Promise.all([transport.describe(game.name), game.loadOptionTexts()]);
  return {
    info,
    label: ({ name }) => t.find(name) ?? name,
    help: ({ name }) => t.find(`${name}.help`),
    choice: ({ name }, choice) => t.find(`${name}.${choice}`) ?? choice,
    group: (group) => t.find(`group.${group}`) ?? group,
  };
}
