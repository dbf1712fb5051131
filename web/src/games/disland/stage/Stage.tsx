import type { StageProps } from "../../../kit/game";
import { Bubbles } from "../../../kit/talk/Bubbles";
import { useTalk } from "../../../kit/talk/useTalk";
import { Legend } from "../table/Legend";
import { LiveIsland } from "../table/LiveIsland";
import type { Scene } from "../table/scene";
import type { Beat } from "../table/story";
import { t } from "../table/texts";
import { useLayout } from "../table/useLayout";
import { useScene } from "../table/useScene";
import { useSounds } from "../table/useSounds";
import { vocabulary } from "../talk/vocabulary";
import { Caption } from "./Caption";
import { Finale } from "./Finale";
import { Heading } from "./Heading";
import { Seats } from "./Seats";
import "../table/styles/common.css";
import "./stage.css";

function Sea({ scene, beat }: { scene: Scene; beat: Beat }) {
  const layout = useLayout(scene.board);
  return (
    <div class="ds-sea">
      <LiveIsland scene={scene} beat={beat} layout={layout} label={t("island")} />
      <Legend cells={scene.board.cells} />
    </div>
  );
}

/** D-Island as a room watches it. It draws the latest snapshot and queues nothing, so it cannot fall behind. */
export default function Stage(props: StageProps) {
  const { table } = props;
  const { scene, beat, host, ended } = useScene(props, null);
  const talk = useTalk(props, vocabulary);
  useSounds(props.onEvents);
  return (
    <main class="ds-stage di-scene backdropped" data-wide="true" data-pace={table.pace}>
      {ended ? (
        <Finale key={host.hash} scene={scene} table={table} talk={talk} />
      ) : (
        <>
          <Heading key={host.hash} board={scene.board} host={host} />
          <Sea key={`sea ${host.hash}`} scene={scene} beat={beat} />
          <Seats scene={scene} beat={beat} table={table} />
          <Caption scene={scene} beat={beat} />
          <Bubbles talk={talk} />
        </>
      )}
    </main>
  );
}
