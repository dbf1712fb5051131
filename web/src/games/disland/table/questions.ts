import { cardNames, nameOf } from "../pieces/names";
import type { Answering } from "./answering";
import { isRevealed, ownPlayer, playerName, playerNames, type Scene } from "./scene";
import { t } from "./texts";

/** Longer lists of those who are awaited become a count. */
const MOST_NAMED = 2;

function plainQuestion(scene: Scene, { verb, offered, cards }: Answering) {
  const { board } = scene;
  const own = ownPlayer(scene);
  const name = playerName(scene, board.actor);
  switch (board.ask) {
    case "":
      return "";
    case "card":
      if (verb) return t("ask_hand_to", { cards: cardNames(cards) });
      return t(offered ? "ask_hand" : "ask_card");
    case "mutate":
      if (verb === "teleport") return t("ask_teleport");
      return verb ? t("ask_use_on", { mutation: nameOf(own?.mutation ?? "") }) : t("ask_mutate");
    case "charm":
    case "push":
      return t(`ask_${board.ask}`, { name: playerName(scene, own?.aim) });
    case "attack": {
      const squad = board.players.flatMap(({ commander }, seat) => (commander === board.actor ? [seat] : []));
      return squad.length ? t("ask_squad", { names: playerNames(scene, squad) }) : t("ask_attack");
    }
    case "void": {
      const blow = board.log.filter(({ kind }) => kind === "attacked").pop();
      return t("ask_void", { name, target: playerName(scene, blow?.other) });
    }
    case "part":
      return t(verb ? "ask_leave" : "ask_part");
    default:
      return t(`ask_${board.ask}`, { name });
  }
}

/** What the player must bear in mind, or "". */
function note(scene: Scene) {
  const { ask, actor, cells } = scene.board;
  const own = ownPlayer(scene);
  if ((ask === "offer" || ask === "move") && actor !== scene.me)
    return t("for_partner", { name: playerName(scene, actor) });
  if (ask === "pick" && own?.card) return t("must_match", { card: nameOf(own.card) });
  if (ask === "pick" && own?.handed.length) return t("may_match", { cards: cardNames(own.handed) });
  return (ask === "card" || ask === "move") && cells[own?.cell ?? -1]?.state === "marked" ? t("sinking") : "";
}

/** The open prompt in words, after its note. */
export const question = (scene: Scene, answering: Answering) => ({
  note: note(scene),
  text: plainQuestion(scene, answering),
});

function situation(scene: Scene) {
  const own = ownPlayer(scene);
  if (!own) return t("watching");
  if (own.lives === 0) return t("you_are_out");
  if (own.cell === null) return t("returning");
  if (own.commander !== null) return t("obeying", { name: playerName(scene, own.commander) });
  if (own.handed.length && !own.settled)
    return t("handed", { name: playerName(scene, own.picker), cards: cardNames(own.handed) });
  return own.card && isRevealed(scene.board) ? t("your_card", { card: nameOf(own.card) }) : "";
}

/** What to say to a viewer who is not asked. */
export function status(scene: Scene, waitingFor: number[]) {
  const others = waitingFor.filter((seat) => seat !== scene.me);
  const waiting =
    others.length > MOST_NAMED
      ? t("waiting_many", { count: others.length })
      : t("waiting", { names: playerNames(scene, others) });
  const text = situation(scene);
  if (others.length) return { text, waiting };
  return { text, waiting: text ? "" : t("playing_out") };
}
