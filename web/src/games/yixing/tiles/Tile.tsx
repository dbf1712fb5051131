import { useLayoutEffect } from "preact/hooks";
import { tileName } from "./names";
import { installSprite, VIEW_BOX } from "./sprite";
import "./tile.css";

/** One whole tile, such as "5m"; with no `tile`, its back. It fills the width that it is given. */
export function Tile(props: { tile?: string; class?: string }) {
  const { tile } = props;
  // Preact cannot render the sprite in the middle of another render. This still runs before paint.
  useLayoutEffect(installSprite, []);
  return (
    <svg
      class={props.class ? `tile ${props.class}` : "tile"}
      data-tile={tile}
      viewBox={VIEW_BOX}
      role="img"
      aria-label={tile ? tileName(tile) : undefined}
      aria-hidden={tile ? undefined : true}
    >
      <use href={`#tile-${tile || "back"}`} />
    </svg>
  );
}
