import { tileName } from "../../tiles/names";
import { Tile } from "../../tiles/Tile";
import type { ShownSet } from "../../wire.gen";
import { t } from "../texts";
import "./pieces.css";

// These pieces take their size from the CSS variable --tile, a tile's width.

/** Tiles side by side, "" for a back. The one at index `marked` is picked out. */
export function TileRun(props: { tiles: string[]; marked?: number; class?: string }) {
  return (
    <span class={`yx-run ${props.class ?? ""}`}>
      {props.tiles.map((tile, index) => (
        <span key={index} class={index === props.marked ? "yx-piece yx-marked" : "yx-piece"}>
          <Tile tile={tile || undefined} />
        </span>
      ))}
    </span>
  );
}

/** A declared set. A concealed kong has its two ends face down. */
export function DeclaredSet({ set }: { set: ShownSet }) {
  const hidden = (index: number) => set.kind === "concealed_kong" && index % 3 === 0;
  return (
    <span class="yx-set" role="img" aria-label={[t(`set_${set.kind}`), ...set.tiles.map(tileName)].join(" ")}>
      <TileRun tiles={set.tiles.map((tile, index) => (hidden(index) ? "" : tile))} marked={set.claimed} />
    </span>
  );
}

export function DeclaredSets({ sets }: { sets: ShownSet[] }) {
  return (
    <>
      {sets.map((set, index) => (
        <DeclaredSet key={index} set={set} />
      ))}
    </>
  );
}

/** Tiles that each wrap on their own, such as flowers. */
export function LooseTiles({ tiles }: { tiles: string[] }) {
  return (
    <>
      {tiles.map((tile) => (
        <TileRun key={tile} tiles={[tile]} class="yx-loose" />
      ))}
    </>
  );
}

interface OpenHandProps {
  hand: string[];
  drawn?: string;
  sets: ShownSet[];
  flowers?: string[];
  /** The concealed tiles may run on to another line. */
  wraps?: boolean;
}

/** A whole hand face up: concealed tiles, the drawn or winning tile apart, sets, then flowers. */
export function OpenHand(props: OpenHandProps) {
  return (
    <div class={props.wraps ? "yx-tiles yx-wrapping" : "yx-tiles"}>
      {props.hand.length > 0 && <TileRun tiles={props.hand} />}
      {props.drawn && <TileRun tiles={[props.drawn]} class="yx-apart" />}
      <DeclaredSets sets={props.sets} />
      <LooseTiles tiles={props.flowers ?? []} />
    </div>
  );
}
