import { type ReadonlySignal, useComputed } from "@preact/signals";
import { paint } from "../../../kit/seats/looks";
import { useSlice } from "../../../kit/signals";
import { Icon } from "../../../kit/ui/Icon";
import type { CellBoard } from "../wire.gen";
import type { Answering } from "./answering";
import { Bows, Drama } from "./Drama";
import { hexagon, middleOf, RADIUS, ringOf } from "./hexes";
import { Island, Lighting, spotOf } from "./Island";
import { alliesOf, ownPlayer, piecesOf, playerName, type Scene } from "./scene";
import type { Beat } from "./story";
import { t } from "./texts";
import type { Keepable, Keeping } from "./useKeeping";

const TARGET = hexagon(RADIUS - 1);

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

/** A button over each lit piece and cell, and a ring round each piece that the prompt is about. */
function Targets({ scene, answering }: Omit<SeaProps, "keeping" | "beat">) {
  const litCells = useSlice(() => answering.value.litCells);
  const litSeats = useSlice(() => answering.value.litSeats);
  const picked = useSlice(() => answering.value.picked);
  const pick = (object: number) => answering.peek().pick(object);
  const { board } = scene;
  const moved = board.ask === "push" ? ownPlayer(scene)?.aim : board.ask === "move" && board.actor;
  const ringed = litCells.length && typeof moved === "number" ? [moved] : litSeats.length ? picked : [];
  const targets = board.cells
    .map((cell, index) => ({ index, ...middleOf(cell) }))
    .filter(({ index }) => litCells.includes(index))
    .sort((a, b) => a.y - b.y || a.x - b.x);
  const spot = (seat: number) => spotOf(board.cells, piecesOf(board), seat);
  return (
    <>
      {litSeats.map((seat) => {
        const at = spot(seat);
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
              r={at.radius}
              onClick={() => pick(seat)}
            />
          )
        );
      })}
      {ringed.map((seat) => {
        const at = spot(seat);
        return at && <circle key={`ring ${seat}`} class="di-ring" cx={at.x} cy={at.y} r={at.radius + 2} />;
      })}
      {targets.map(({ index, x, y }) => (
        // biome-ignore lint/a11y/useSemanticElements: SVG has no button.
        <polygon
          key={index}
          class="di-target"
          points={TARGET}
          transform={`translate(${x} ${y})`}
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

function LitCells({ cells, answering }: { cells: CellBoard[]; answering: ReadonlySignal<Answering> }) {
  return <Lighting cells={cells} lit={useSlice(() => answering.value.litCells)} />;
}

function Alliances({ scene }: { scene: Scene }) {
  const { alliances, players } = scene.board;
  /** Of a partner's alliances, the oldest one that leads up to its commander. */
  const obeyed = (seat: number) =>
    alliances.find(
      ({ leader, partner }) =>
        partner === seat && (players[leader]?.commander ?? leader) === players[seat]?.commander,
    );
  return (
    <ul class="di-alliances" aria-label={t("alliances")}>
      {alliances.map(({ leader, partner }) => (
        <li key={`${leader}/${partner}`} data-commands={obeyed(partner)?.leader === leader}>
          <span
            role="img"
            aria-label={t("leads", {
              leader: playerName(scene, leader),
              partner: playerName(scene, partner),
            })}
          >
            <svg viewBox="0 0 12 12" aria-hidden="true">
              <path d="M1 10 0 3l3.5 2.5L6 1l2.5 4.5L12 3l-1 7z" />
            </svg>
            <b style={paint(leader)}>{leader + 1}</b>›<b style={paint(partner)}>{partner + 1}</b>
          </span>
        </li>
      ))}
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
  const choosing = useComputed(() => answering.value.verb !== undefined);
  return (
    <section class="di-sea" data-choosing={choosing}>
      <Island
        cells={board.cells}
        pieces={piecesOf(board)}
        label={describe(scene)}
        me={me}
        ground={
          <>
            <LitCells cells={board.cells} answering={answering} />
            <Bows board={board} beat={beat} />
          </>
        }
      >
        <Drama board={board} beat={beat} />
        <Targets scene={scene} answering={answering} />
      </Island>
      <Alliances scene={scene} />
      {board.cells.some(({ state }) => state === "marked") && <p class="di-legend">{t("sinks")}</p>}
      {keeping && own?.mutation && own.lives > 0 && <KeepSwitch ask="mutate" keeping={keeping} />}
      {keeping && alliesOf(board, me).length > 0 && <KeepSwitch ask="part" keeping={keeping} />}
    </section>
  );
}
