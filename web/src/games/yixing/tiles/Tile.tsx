import { tileName } from "./names";
import { pictureOf } from "./pictures";
import "./tile.css";

/** One whole tile, such as "5m"; with no `tile`, its back. It fills the width that it is given. */
export function Tile(props: { tile?: string; class?: string }) {
  const { tile } = props;
  return (
    <img
      class={props.class ? `tile ${props.class}` : "tile"}
      data-tile={tile}
      src={pictureOf(tile ?? "")}
      alt={tile ? tileName(tile) : ""}
    />
  );
}
