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

export async function loadCatalog(game: GameEntry, seats?: number): Promise<Catalog> {
  const [info, { default: t }] = await Promise.all([
    transport.describe(game.name, seats),
    game.loadOptionTexts(),
  ]);
  return {
    info,
    label: ({ name }) => t.find(name) ?? name,
    help: ({ name }) => t.find(`${name}.help`),
    choice: ({ name }, choice) => t.find(`${name}.${choice}`) ?? choice,
    group: (group) => t.find(`group.${group}`) ?? group,
  };
}

export const seatCounts = ({ min_seats, max_seats }: Info) =>
  Array.from({ length: max_seats - min_seats + 1 }, (_, more) => min_seats + more);

/** The catalog for a number of seats. A number that the game does not offer gets its usual one. */
export type Catalogs = (seats: unknown) => Catalog;

/** Options and their defaults depend on the number of seats, so a form that changes it needs them all. */
export async function loadCatalogs(game: GameEntry): Promise<Catalogs> {
  const usual = await loadCatalog(game);
  const counts = seatCounts(usual.info).filter((seats) => seats !== usual.info.seats);
  const others = await Promise.all(counts.map((seats) => loadCatalog(game, seats)));
  return (seats) => others.find(({ info }) => info.seats === seats) ?? usual;
}
