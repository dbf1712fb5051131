import { useSize } from "../../../kit/ui/useSize";
import type { Snapshot } from "../../../kit/wire/table.gen";
import { Felt } from "./felt/Felt";
import { FELT } from "./felt/places";
import type { Beat } from "./reveal/beats";
import { Seen } from "./Seen";
import type { Scene } from "./scene";
import { t } from "./texts";
import { type SeatControls, useSeatTaps } from "./useSeatTaps";

interface RoomProps extends SeatControls {
  scene: Scene;
  table: Snapshot;
  beat: Beat;
}

/** The felt on a desktop: as large as it can be, with seats that take a click and show what was seen of them. */
export function Room({ scene, table, beat, asked, badge, onLog }: RoomProps) {
  const { board } = scene;
  const [box, { width, height }] = useSize();
  const fontSize = Math.min(width / FELT.width, height / FELT.height);
  const tapOn = useSeatTaps(asked, onLog);
  // In the first round, the panel beside the felt says this.
  const goal = board.log.length ? t("goal", { quorum: board.quorum }) : "";
  return (
    <div ref={box} class="ol-room" style={{ fontSize }}>
      <Felt
        scene={scene}
        table={table}
        beat={beat}
        says={board.stage === "choosing" ? goal : undefined}
        sitter={(seat, figure) => (
          <>
            <button type="button" class="ol-sitter" {...tapOn(seat)}>
              {figure}
              <Seen board={board} seat={seat} />
            </button>
            <span class="ol-badge">{badge(seat)}</span>
          </>
        )}
      />
    </div>
  );
}
