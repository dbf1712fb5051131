import type { Narrator } from "../../module";
import { nameOf } from "../pieces/names";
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
  action: (action) => nameOf(action),
};
