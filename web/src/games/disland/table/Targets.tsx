// What the open prompt adds to the island.
import type { ReadonlySignal } from "@preact/signals";
import { useSlice } from "../../../kit/signals";
import type { Answering } from "./answering";
import { cellName } from "./facts";
import { Lighting, outlineOf } from "./Land";
import type { Layout } from "./layout";
import { ownPlayer, type Scene } from "./scene";
import { useCellKeys } from "./useCellKeys";

/** The ring round a piece, in its radii. */
const RING = 1.3;

interface PromptProps {
  scene: Scene;
  layout: Layout;
  answering: ReadonlySignal<Answering>;
}

/** A ring on the ground under each piece that the prompt is about: the one to move, or those that are picked. */
export function Rings({ scene, layout, answering }: PromptProps) {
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
export function Targets({ scene, layout, answering }: PromptProps) {
  const litCells = useSlice(() => answering.value.litCells);
  const litSeats = useSlice(() => answering.value.litSeats);
  const picked = useSlice(() => answering.value.picked);
  useCellKeys(litCells.length > 0);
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

export function LitCells({ scene, layout, answering }: PromptProps) {
  const lit = useSlice(() => answering.value.litCells);
  return <Lighting cells={scene.board.cells} tiles={layout.tiles} lit={lit} />;
}
