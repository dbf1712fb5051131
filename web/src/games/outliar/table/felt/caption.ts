import type { MoveLog } from "../../wire.gen";
import { type Beat, isSuspense } from "../reveal/beats";
import { activeMove, openRound, type Scene } from "../scene";
import { t as table } from "../texts";
import { moveWords, nameOf, namesOf, unmaskingWords, verdict } from "../words";
import { t } from "./texts";

const MOST_NAMED = 2;

/** Some seats' names, or their number where the names would not fit on a line. */
export const fewNames = (scene: Scene, seats: number[]) =>
  seats.length > MOST_NAMED ? t("players", { number: seats.length }) : namesOf(scene, seats);

function moveCaption(scene: Scene, move: MoveLog) {
  if (move.done) return moveWords(scene, move);
  const name = nameOf(scene, move.seat);
  const key = scene.board.stage === "targeting" ? "aiming" : "doing";
  return t.find(`${key}_${move.verb}`, { name, target: nameOf(scene, move.target ?? 0) }) ?? "";
}

/** One line for what is happening, in the words of somebody who is not playing. It is empty once all is told. */
export function caption(scene: Scene, beat: Beat): string {
  const { stage, outcome, secrets } = scene.board;
  if (beat.name === "blast") return table("did_detonate", { name: fewNames(scene, outcome?.seats ?? []) });
  if (isSuspense(beat)) return t("hunt");
  if (beat.name === "mask" && secrets) return unmaskingWords(scene, secrets.outliar);
  if (beat.name === "count") return beat.step === scene.names.length - 1 ? t("last_card") : table("counting");
  if (stage === "choosing") return table("ask_choose");
  if (stage === "revealed") return table("revealed");
  const round = openRound(scene.board);
  if (!round || stage === "ended") return "";
  if (stage === "tallied") return verdict(scene, round);
  const move = activeMove(scene.board);
  if (move) return moveCaption(scene, move);
  const callers = round.moves.filter(({ verb }) => verb === "vote").map(({ seat }) => seat);
  return t("cast", { names: fewNames(scene, callers) });
}
