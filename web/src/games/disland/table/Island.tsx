import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { CellBoard } from "../wire.gen";
import { Land } from "./Land";
import { type Layout, layOut, type Pieces } from "./layout";
import { Piece } from "./Piece";
import "./styles/island.css";

const MARGIN = 7;

interface IslandFrameProps {
  cells: CellBoard[];
  layout: Layout;
  /** What the picture shows, for a screen reader. */
  label: string;
  /** Drawn on the land, in the layout's units. */
  children: ComponentChildren;
}

/** The land, as wide as its parent. It brings no sea: put it on `var(--di-sea)`. */
export function IslandFrame({ cells, layout, label, children }: IslandFrameProps) {
  const land = useMemo(() => <Land cells={cells} tiles={layout.tiles} />, [cells, layout]);
  const [across, down] = [layout.across + MARGIN, layout.down + MARGIN];
  return (
    // biome-ignore lint/a11y/useSemanticElements: a drawing that may hold buttons.
    <svg
      class="di-island"
      viewBox={`${-across} ${-down} ${2 * across} ${2 * down}`}
      role="group"
      aria-label={label}
    >
      {land}
      {children}
    </svg>
  );
}

/** A still picture of an island. Its pieces are numbered, for a caption to speak of. */
export function Island({ cells, pieces, label }: { cells: CellBoard[]; pieces: Pieces; label: string }) {
  const layout = layOut(cells, pieces);
  return (
    <IslandFrame cells={cells} layout={layout} label={label}>
      {layout.spots.map(
        (spot, seat) =>
          spot && (
            <Piece key={seat} seat={seat} spot={spot}>
              <g class="di-number" transform="translate(18 18)">
                <circle r="13" />
                <text y="7">{seat + 1}</text>
              </g>
            </Piece>
          ),
      )}
    </IslandFrame>
  );
}
