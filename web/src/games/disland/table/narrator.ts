import type { Narrator } from "../../../kit/game";
import { listOf } from "../../../kit/i18n/list";
import { cardNames, nameOf } from "../pieces/names";
import { vocabulary } from "../talk/vocabulary";
import type { Board, Told } from "../wire.gen";
import { beatsOf, wordsOf } from "./story";
import { t } from "./texts";

export const narrator: Narrator = {
  deal: (game) => t("game_number", { game }),
  turn: (view) => (view as Board).turn,
  events: (events, view, names) =>
    beatsOf(events as Told[])
      .map((beat) => wordsOf({ board: view as Board, names, me: null }, beat))
      .join(" ")
      .trim(),
  statement: vocabulary.statement,
  action(action, names) {
    const [verb = "", object = "", ...rest] = action.split(" ");
    const named = (seat: string) => names[Number(seat)] ?? "";
    const name = verb === "leave" ? listOf([object, ...rest].map(named)) : named(object);
    if (["play", "pick", "charm", "switch"].includes(verb)) return nameOf(object);
    if (verb === "boost") return t("boost_attack", { count: Number(object) });
    if (verb === "hand") return t("handed_to", { name, cards: cardNames(rest) });
    if (object === "nobody") return t.find(`nobody_${verb}`) ?? "";
    if (verb === "pass") return t("keep_mutate_short");
    if (verb === "keep") return t("keep_part_short");
    return (object && t.find(`do_${verb}`, { name })) || (t.find(verb, { name }) ?? action);
  },
};

/** Discreetly, it names no card that still lies face down. */
export const describeMissed = (action: string, names: string[], discreet: boolean) =>
  discreet && /^(play|pick|hand) /.test(action)
    ? t("missed_card")
    : t("missed", { action: narrator.action(action, names) });
