import type { GameEntry } from "../games/module";
import type { Texts } from "../i18n";
import { transport } from "../transport";
import type { Info, Option } from "../wire/game.gen";
import { cardOf, type Decks } from "./decks";

/** A game's options, as the server offers them, and their words in the page's language. */
export interface Catalog {
  info: Info;
  decks?: Decks;
  label(option: Option): string;
  help(option: Option): string | undefined;
  choice(option: Option, choice: string): string;
  group(group: string): string;
  /** Any other of the game's option texts. */
  say: Texts["find"];
}

export async function loadCatalog(game: GameEntry, seats?: number): Promise<Catalog> {
  const [info, { default: t, decks }]: [Info, { default: Texts; decks?: Decks }] = await Promise.all([
    transport.describe(game.name, seats),
    game.loadOptionTexts(),
  ]);
  const cardLabel = (option: Option) => {
    const { card, column } = cardOf(option);
    return decks && t.find(`card.${column}`, { card: decks.nameOf(card) });
  };
  return {
    info,
    decks,
    label: (option) => t.find(option.name) ?? cardLabel(option) ?? option.name,
    help: ({ name, max }) => t.find(`${name}.help`, { max, seats: info.seats }),
    choice: ({ name }, choice) => t.find(`${name}.${choice}`) ?? choice,
    group: (group) => t.find(`group.${group}`) ?? group,
    say: t.find,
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
