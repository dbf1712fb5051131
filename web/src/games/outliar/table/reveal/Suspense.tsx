import { Mask } from "../../pieces/Mask";
import { Portrait } from "../../pieces/Portrait";
import { caption } from "../felt/caption";
import { moodOf } from "../mood";
import type { Scene } from "../scene";
import { Blast } from "./Blast";
import { type Beat, huntedSeat } from "./beats";
import "./suspense.css";

/** A phone's ending until the outliar is named: the mask goes from face to face. */
export function Suspense({ scene, beat }: { scene: Scene; beat: Beat }) {
  const hunted = huntedSeat(beat, scene.names.length);
  return (
    <section class="ol-suspense" data-beat={beat.name}>
      <div class="ol-omen">{beat.name === "blast" ? <Blast /> : <Mask />}</div>
      <h2>{caption(scene, beat)}</h2>
      <div class="ol-line-up">
        {scene.names.map((_, seat) => (
          <span key={seat} data-spotlit={seat === hunted}>
            <Portrait seat={seat} mood={moodOf(scene.board, seat, beat)} masked={seat === hunted} />
          </span>
        ))}
      </div>
    </section>
  );
}
