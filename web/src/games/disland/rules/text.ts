import type { Entry } from "../../../kit/rules/prose";
import type { Action, Mutation, Weapon } from "../pieces/kinds";

interface Part {
  title: string;
  intro?: string;
}

interface Pictured extends Part {
  caption: string;
  terms: Entry[];
}

/** The rules page in one language. A † in any text is shown as the mark that `legend` explains. */
export interface RulesText {
  welcome: string;
  contents: string;
  legend: string;
  idea: Pictured;
  setUp: Pictured;
  turn: Part & { steps: Entry[]; note: string };
  actions: Part & { cards: Record<Action, string> };
  alliances: Pictured;
  talk: Part & { terms: Entry[] };
  damage: Pictured;
  sinking: Pictured;
  end: Pictured & { columns: string[]; rows: string[][] };
  /** `goals` and `effects` stand in for a card's short text, where the rules have more to say. */
  weapons: Part & { goals: Partial<Record<Weapon, string>> };
  mutations: Part & { effects: Partial<Record<Mutation, string>> };
  extra: Part;
  party: Part & { terms: Entry[] };
  partyWeapons: Part & { goals: Partial<Record<Weapon, string>> };
}
