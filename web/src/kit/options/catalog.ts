import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Texts } from "../i18n";
import { readable } from "../i18n/readable";
import { transport } from "../transport";
import type { Info } from "../wire/engine.gen";
import type { Option } from "../wire/game.gen";
import type { Values } from "./values";

/** A game's options, as the server offers them, and their words in the page's language. */
export interface Catalog {
  info: Info;
  custom?: CustomOptions;
  label(option: Option): string;
  help(option: Option): string | undefined;
  choice(option: Option, choice: string): string;
  group(group: string): string;
}

/** What a form of options is handed: the choices so far, and where to report the next. */
export interface FormProps {
  catalog: Catalog;
  given: Values;
  onChange(given: Values): void;
}

/** What draws one group of a form's options is handed. */
export interface GroupProps extends FormProps {
  group: string;
  options: Option[];
}

/** How a game departs from the usual form, which has a field for each option. */
export interface CustomOptions {
  /** The label of an option that has no text of its own. */
  label(option: Option): string | undefined;
  /** What draws the choice of preset ahead of all other settings, if it is that important. */
  Presets?: ComponentType<FormProps & { option: Option }>;
  /** What draws a group in place of its fields, if anything does. */
  componentFor(group: string): ComponentType<GroupProps> | undefined;
  /** Whether a group has no effect with these choices, so that it is left out. */
  hides(info: Info, given: Values, group?: string): boolean;
  /** Why the server would refuse these choices, in the page's language. */
  problems(info: Info, given: Values): string[];
}

/** The part of a game's entry that a catalog is made from. */
export interface OptionSource {
  /** The server's name for the game. */
  name: string;
  /** Keys are `NAME`, `NAME.help`, `NAME.CHOICE` and `group.GROUP`. `group.NAME` heads an option that can be replaced. */
  loadOptionTexts(): Promise<{ default: Texts; custom?: CustomOptions }>;
}

/** Loads the options for a number of seats, or for the game's usual number. */
export async function loadCatalog(game: OptionSource, seats?: number): Promise<Catalog> {
  const [info, { default: t, custom }] = await Promise.all([
    transport.describe(game.name, seats),
    game.loadOptionTexts(),
  ]);
  return {
    info,
    custom,
    label: (option) => t.find(option.name) ?? custom?.label(option) ?? readable(option.name),
    help: ({ name, max }) => t.find(`${name}.help`, { max, seats: info.seats }),
    choice: ({ name }, choice) => t.find(`${name}.${choice}`) ?? readable(choice),
    group: (group) => t.find(`group.${group}`) ?? readable(group),
  };
}

/** Why these choices cannot work. It is empty if they can. */
export const problemsWith = ({ custom, info }: Catalog, given: Values) => custom?.problems(info, given) ?? [];

/** Every number of seats that a game allows. */
export const seatCounts = ({ min_seats, max_seats }: Info) =>
  Array.from({ length: max_seats - min_seats + 1 }, (_, more) => min_seats + more);

/** The catalog for a number of seats. A number that the game does not offer gets its usual one. */
export type Catalogs = (seats: unknown) => Catalog;

/** A game with more sizes of table than this has too many to list, or to load ahead. */
const FEW_SIZES = 8;

export const hasManySizes = (info: Info) => seatCounts(info).length > FEW_SIZES;

/** Loads each size when it is first asked for. Until it comes, the usual size's options stand in. */
function onDemand(game: OptionSource, usual: Catalog): Catalogs {
  const known = new Map([[usual.info.seats, signal(usual)]]);
  return (wanted) => {
    const seats = seatCounts(usual.info).find((count) => count === wanted) ?? usual.info.seats;
    const catalog = known.get(seats) ?? signal({ ...usual, info: { ...usual.info, seats } });
    if (!known.has(seats)) {
      known.set(seats, catalog);
      loadCatalog(game, seats).then(
        (loaded) => {
          catalog.value = loaded;
        },
        () => known.delete(seats),
      );
    }
    return catalog.value;
  };
}

/** Options and their defaults depend on the number of seats, so a form that changes it needs them all. */
export async function loadCatalogs(game: OptionSource): Promise<Catalogs> {
  const usual = await loadCatalog(game);
  if (hasManySizes(usual.info)) return onDemand(game, usual);
  const counts = seatCounts(usual.info).filter((seats) => seats !== usual.info.seats);
  const others = await Promise.all(counts.map((seats) => loadCatalog(game, seats)));
  return (seats) => others.find(({ info }) => info.seats === seats) ?? usual;
}
