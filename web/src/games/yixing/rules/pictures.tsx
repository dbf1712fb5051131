import { tileName } from "../tiles/names";
import { tilesOf } from "../tiles/notation";
import { Tile } from "../tiles/Tile";
import type { Pictured } from "./hands";

/** Tiles side by side. In a hand, groups share the width in proportion to their tiles. */
export function Group(props: { group: string; declared?: boolean; winner?: string }) {
  const tiles = tilesOf(props.group);
  const raised = tiles.lastIndexOf(props.winner ?? "");
  return (
    <span class={props.declared ? "rules-group declared" : "rules-group"} style={{ "--tiles": tiles.length }}>
      {tiles.map((tile, i) => (
        <Tile key={i} tile={tile} class={i === raised ? "raised" : undefined} />
      ))}
    </span>
  );
}

export function Hand({ held, declared, flowers, winner }: Pictured) {
  return (
    <div class="rules-felt">
      <div class="rules-hand">
        {declared?.split(" ").map((group) => (
          <Group key={group} group={group} declared />
        ))}
        {held.split(" ").map((group) => (
          <Group key={group} group={group} winner={winner} />
        ))}
      </div>
      {flowers && (
        <div class="rules-flowers">
          <Group group={flowers} />
        </div>
      )}
    </div>
  );
}

/** A whole suit, large, with each tile's number or name under it. */
export function Gallery(props: { suit: string }) {
  const numbered = /[mps]$/.test(props.suit);
  return (
    <ul class={`rules-felt rules-gallery ${numbered ? "numbered" : "named"}`}>
      {tilesOf(props.suit).map((tile) => (
        <li key={tile}>
          <Tile tile={tile} />
          <span aria-hidden="true">{numbered ? tile.charAt(0) : tileName(tile)}</span>
        </li>
      ))}
    </ul>
  );
}
