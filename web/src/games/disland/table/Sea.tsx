import { type ReadonlySignal, useComputed } from "@preact/signals";
import { Face } from "../../../kit/seats/Face";
import { Icon } from "../../../kit/ui/Icon";
import type { Answering } from "./answering";
import { describeIsland } from "./facts";
import { Legend } from "./Legend";
import { LiveIsland } from "./LiveIsland";
import { alliesOf, isCommanding, ownPlayer, playerName, type Scene } from "./scene";
import type { Beat } from "./story";
import { LitCells, Rings, Targets } from "./Targets";
import { t } from "./texts";
import type { Keepable, Keeping } from "./useKeeping";
import { useLayout } from "./useLayout";
import { Crown } from "./Vitals";

function Alliances({ scene }: { scene: Scene }) {
  const { board } = scene;
  return (
    <ul class="di-alliances" aria-label={t("alliances")}>
      {board.alliances.map((alliance) => {
        const { leader, partner } = alliance;
        const label = t("leads", { leader: playerName(scene, leader), partner: playerName(scene, partner) });
        return (
          <li key={`${leader}/${partner}`} data-commands={isCommanding(board, alliance)}>
            <span role="img" aria-label={label}>
              <Crown />
              <Face seat={leader} />›<Face seat={partner} />
            </span>
          </li>
        );
      })}
    </ul>
  );
}

/** A standing answer is given at its question, and shows here until it is taken back. */
function KeepSwitch({ ask, keeping }: { ask: Keepable; keeping: Keeping }) {
  if (!keeping.isOn(ask)) return null;
  return (
    <button
      type="button"
      class="di-keep"
      data-keep={ask}
      role="switch"
      aria-checked
      aria-label={t(`keep_${ask}`)}
      title={t(`keep_${ask}`)}
      onClick={() => keeping.set(ask, false)}
    >
      <i>
        <Icon name="check" />
      </i>
      {t(`keep_${ask}_short`)}
    </button>
  );
}

interface SeaProps {
  scene: Scene;
  beat: Beat;
  answering: ReadonlySignal<Answering>;
  keeping?: Keeping;
}

/** The island, with the alliances and the standing answers in the water at its corners. */
export function Sea({ scene, beat, answering, keeping }: SeaProps) {
  const { board, me } = scene;
  const own = ownPlayer(scene);
  const layout = useLayout(board);
  const choosing = useComputed(() => answering.value.verb !== undefined);
  return (
    <section class="di-sea" data-choosing={choosing}>
      <LiveIsland
        scene={scene}
        beat={beat}
        layout={layout}
        label={describeIsland(scene)}
        ground={
          <>
            <LitCells scene={scene} layout={layout} answering={answering} />
            <Rings scene={scene} layout={layout} answering={answering} />
          </>
        }
      >
        <g class="di-targets">
          <Targets scene={scene} layout={layout} answering={answering} />
        </g>
      </LiveIsland>
      <Alliances scene={scene} />
      <Legend cells={board.cells} />
      {keeping && own?.mutation && own.lives > 0 && <KeepSwitch ask="mutate" keeping={keeping} />}
      {keeping && alliesOf(board, me).length > 0 && <KeepSwitch ask="part" keeping={keeping} />}
    </section>
  );
}
