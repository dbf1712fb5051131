import type { Narrator } from "../../../kit/game";
import { cardName, t as piece } from "../pieces/names";
import { vocabulary } from "../talk/vocabulary";
import type { Board } from "../wire.gen";
import { activeMove } from "./scene";
import { t } from "./texts";
import { moveWords, narration } from "./words";

export const narrator: Narrator = {
  deal: (game) => t("game_number", { game }),
  turn: (view) => (view as Board).round,
  events(events, view, names) {
    if (!events.length) return "";
    const scene = { board: view as Board, names, me: null };
    const move = activeMove(scene.board);
    if (move) return moveWords(scene, move);
    return (
      narration(scene) || (scene.board.stage === "choosing" ? t("round", { round: scene.board.round }) : "")
    );
  },
  statement: vocabulary.statement,
  action(action, names) {
    const [verb = "", object] = action.split(" ");
    if (object === undefined) return piece.find(verb) ?? verb;
    if (verb === "target") return names[Number(object)] ?? "";
    if (verb === "place") return t("place", { place: Number(object) + 1 });
    return cardName(object);
  },
};
