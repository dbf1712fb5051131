import { Icon } from "../../../../kit/ui/Icon";
import { tileName } from "../../tiles/names";
import { tilesOf } from "../../tiles/notation";
import { Tile } from "../../tiles/Tile";
import { t } from "../texts";
import "./keyboard.css";

const SUITS = ["123456789m", "123456789p", "123456789s"];
const HONOURS = "1234567z";

export function TileButton(props: {
  tile: string;
  label?: string;
  off?: boolean;
  on?: boolean;
  onTap(): void;
}) {
  return (
    <button
      type="button"
      class="yt-key"
      aria-label={props.label ?? tileName(props.tile)}
      aria-pressed={props.on}
      disabled={props.off}
      onClick={props.onTap}
    >
      <Tile tile={props.tile} />
    </button>
  );
}

export function TileKeyboard(props: {
  allows(tile: string): boolean;
  /** With it, each key stays down until it is tapped again. */
  picked?: string[];
  onTile(tile: string): void;
  onErase(): void;
}) {
  const keys = (notation: string) =>
    tilesOf(notation).map((tile) => (
      <TileButton
        key={tile}
        tile={tile}
        on={props.picked?.includes(tile)}
        off={!props.allows(tile)}
        onTap={() => props.onTile(tile)}
      />
    ));
  return (
    <fieldset class="yt-keyboard" data-repeats aria-label={t("keyboard")}>
      {SUITS.map((suit) => (
        <div key={suit}>{keys(suit)}</div>
      ))}
      <div>
        {keys(HONOURS)}
        <button
          type="button"
          class="yt-erase"
          aria-label={t("erase")}
          title={t("erase")}
          onClick={props.onErase}
        >
          <Icon name="erase" />
        </button>
      </div>
    </fieldset>
  );
}
