import { type ReadonlySignal, useComputed } from "@preact/signals";
import { Face } from "../../../kit/seats/Face";
import { useSlice } from "../../../kit/signals";
import { Icon } from "../../../kit/ui/Icon";
import type { CellBoard } from "../wire.gen";
import type { Answering } from "./answering";
import { ringOf } from "./hexes";
import { Lighting, outlineOf } from "./Land";
import { Legend } from "./Legend";
import { LiveIsland } from "./LiveIsland";
import type { Layout, Tile } from "./layout";
import { alliesOf, isCommanding, ownPlayer, playerName, type Scene } from "./scene";
import type { Beat } from "./story";
import { t } from "./texts";
import type { Keepable, Keeping } from "./useKeeping";
import { useLayout } from "./useLayout";
import { Crown } from "./Vitals";

/** The ring round a piece, in its radii. */
const RING = 1.3;

function cellName(scene: Scene, index: number) {
  const { cells, players } = scene.board;
  const cell = cells[index];
  if (!cell) return "";
  const row = 1 + cell.r - Math.min(...cells.map(({ r }) => r));
  const place = cells.filter(({ q, r }) => r === cell.r && q <= cell.q).length;
  return [
    t("cell", { row, place }),
    ...(ringOf(cell) === 0 ? [t("centre")] : []),
    ...(cell.state === "marked" ? [t("sinks")] : []),
    ...players.flatMap((player, seat) => (player.cell === index ? [playerName(scene, seat)] : [])),
  ].join("; ");
}

/** The island in words: the marked cell, and those that hold a piece. */
function describe(scene: Scene) {
  const { cells, players } = scene.board;
  const notable = cells.flatMap(({ state }, index) =>
    state === "marked" || players.some(({ cell }) => cell === index) ? [cellName(scene, index)] : [],
  );
  return [t("island"), ...notable].join(". ");
}

type PromptProps = Pick<SeaProps, "scene" | "answering"> & { layout: Layout };

/** A ring on the ground under each piece that the prompt is about: the one to move, or those that are picked. */
function Rings({ scene, layout, answering }: PromptProps) {
  const { board } = scene;
  const moved = board.ask === "push" ? ownPlayer(scene)?.aim : board.ask === "move" && board.actor;
  const aimsAtCells = useSlice(() => answering.value.litCells.length > 0);
  const picked = useSlice(() => (answering.value.litSeats.length ? answering.value.picked : []));
  return (
    <>
      {(aimsAtCells && typeof moved === "number" ? [moved] : picked).map((seat) => {
        const at = layout.spots[seat];
        return at && <circle key={seat} class="di-ring" cx={at.x} cy={at.y} r={at.radius * RING} />;
      })}
    </>
  );
}

/** A button over each lit piece and cell. */
function Targets({ scene, layout, answering }: PromptProps) {
  const litCells = useSlice(() => answering.value.litCells);
  const litSeats = useSlice(() => answering.value.litSeats);
  const picked = useSlice(() => answering.value.picked);
  const pick = (object: number) => answering.peek().pick(object);
  const { board } = scene;
  const targets = board.cells
    .map((cell, index) => ({ index, ...cell }))
    .filter(({ index }) => litCells.includes(index))
    .sort((a, b) => a.r - b.r || a.q - b.q);
  return (
    <>
      {litSeats.map((seat) => {
        const at = layout.spots[seat];
        return (
          at && (
            // biome-ignore lint/a11y/noStaticElementInteractions: the player's plate is the button for a keyboard.
            <circle
              key={seat}
              class="di-prey"
              data-prey={seat}
              data-keep-clear
              cx={at.x}
              cy={at.y}
              r={at.radius * RING}
              onClick={() => pick(seat)}
            />
          )
        );
      })}
      {targets.map(({ index }) => (
        // biome-ignore lint/a11y/useSemanticElements: SVG has no button.
        <path
          key={index}
          class="di-target"
          d={outlineOf(layout.tiles.slice(index, index + 1), 1)}
          role="button"
          tabindex={0}
          data-target={index}
          data-repeats
          aria-label={cellName(scene, index)}
          aria-pressed={picked.includes(index)}
          onClick={() => pick(index)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" && event.key !== " ") return;
            event.preventDefault();
            pick(index);
          }}
        />
      ))}
    </>
  );
}

function LitCells({
  answering,
  ...land
}: Pick<SeaProps, "answering"> & { cells: CellBoard[]; tiles: Tile[] }) {
  return <Lighting {...land} lit={useSlice(() => answering.value.litCells)} />;
}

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

function KeepSwitch({ ask, keeping }: { ask: Keepable; keeping: Keeping }) {
  const on = keeping.isOn(ask);
  return (
    <button
      type="button"
      class="di-keep"
      data-keep={ask}
      role="switch"
      aria-checked={on}
      aria-label={t(`keep_${ask}`)}
      title={t(`keep_${ask}`)}
      onClick={() => keeping.set(ask, !on)}
    >
      <i>{on && <Icon name="check" />}</i>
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
        label={describe(scene)}
        ground={
          <>
            <LitCells cells={board.cells} tiles={layout.tiles} answering={answering} />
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
