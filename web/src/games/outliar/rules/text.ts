import type { Entry } from "../../../kit/rules/prose";
import type { Verb } from "../pieces/ActionIcon";

/** The rules page in one language. A † in any text is shown as the mark that `legend` explains. */
export interface RulesText {
  welcome: string;
  contents: string;
  legend: string;
  twist: {
    title: string;
    intro: string;
    sees: string;
    insider: string;
    outliar: string;
    caption: string;
    goals: Entry[];
  };
  setUp: { title: string; steps: Entry[] };
  round: { title: string; intro: string; kinds: Record<Verb, string>; more: Entry[] };
  ownColour: { title: string; intro: string; kinds: Entry[] };
  votes: { title: string; intro: string; plays: string; against: string; caption: string; kinds: Entry[] };
  points: { title: string; intro: string; columns: string[]; rows: string[][] };
  questions: { title: string; kinds: Entry[] };
  pack: {
    title: string;
    intro: string;
    joker: string;
    summary(total: number, hand: number, pile: number): string;
    aids: string;
  };
}
