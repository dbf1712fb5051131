import type { Snapshot } from "../../../../kit/wire/table.gen";
import { Mask } from "../../pieces/Mask";
import { Pile } from "../Pile";
import { Blast } from "../reveal/Blast";
import { type Beat, isSuspense } from "../reveal/beats";
import { Unmasking } from "../reveal/Unmasking";
import { activeMove, type Scene, showsVotes } from "../scene";
import { headlines, nameOf } from "../words";
import { fewNames } from "./caption";
import { Meter } from "./Meter";
import { t } from "./texts";

function Result({ scene, table }: { scene: Scene; table: Snapshot }) {
  const { secrets } = scene.board;
  const outcome = table.abandoned ? null : scene.board.outcome;
  const [title, why] = headlines(outcome, fewNames(scene, outcome?.seats ?? []));
  return (
    <div class="ol-result">
      <strong>{title}</strong>
      <p>{why}</p>
      {secrets && (
        <p>{t("hunted", { name: nameOf(scene, secrets.outliar), decoy: nameOf(scene, secrets.decoy) })}</p>
      )}
    </div>
  );
}

/** What is in the middle of the table: the pile, a vote, a detonation, the outliar or the result. */
export function Middle({ scene, table, beat }: { scene: Scene; table: Snapshot; beat: Beat }) {
  const { board } = scene;
  const ended = table.abandoned || board.stage === "ended";
  if (beat.name === "mask" && board.secrets) return <Unmasking board={board} seat={board.secrets.outliar} />;
  if (ended && !isSuspense(beat)) return <Result scene={scene} table={table} />;
  if (beat.name === "blast") return <Blast />;
  if (board.stage === "voting" || showsVotes(board)) return <Meter board={board} />;
  if (ended) return <Mask />;
  return <Pile pile={board.secrets?.pile ?? board.pile} aimed={activeMove(board)?.place} />;
}
