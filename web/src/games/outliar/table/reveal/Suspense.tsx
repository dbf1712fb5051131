import { Mask } from "../../pieces/Mask";
import { Portrait } from "../../pieces/Portrait";
import { caption } from "../felt/caption";
import { moodOf } from "../mood";
import type { Scene } from "../scene";
import { Blast } from "./Blast";
import type { Beat } from "./beats";
import { huntedSeat } from "./hunt";
import { Unmasking } from "./Unmasking";
import "./suspense.css";

/** A phone's ending before the result: the mask goes from face to face, and comes off the outliar. */
export function Suspense({ scene, beat }: { scene: Scene; beat: Beat }) {
  const { board, names } = scene;
  const hunted = huntedSeat(beat, names.length);
  const lit = board.secrets?.outliar ?? hunted;
  const omen = beat.name === "blast" ? <Blast /> : <Mask />;
  return (
    <section class="ol-suspense" data-beat={beat.name}>
      <div class="ol-omen">
        {board.secrets ? <Unmasking board={board} seat={board.secrets.outliar} /> : omen}
      </div>
      <h2>{caption(scene, beat)}</h2>
      <div class="ol-line-up">
        {names.map((_, seat) => (
          <span key={seat} data-spotlit={seat === lit}>
            <Portrait seat={seat} mood={moodOf(board, seat, beat)} masked={seat === hunted} />
          </span>
        ))}
      </div>
    </section>
  );
}
