import { useState } from "preact/hooks";
import { Button } from "../../../../kit/ui/Button";
import { Choice, Field, Stepper } from "../../../../kit/ui/controls";
import { controlsChanged } from "../../../../kit/ui/double-taps";
import { TextInput } from "../../../../kit/ui/TextInput";
import { DeclaredSet } from "../../table/pieces/Tiles";
import { t as table } from "../../table/texts";
import { tileName } from "../../tiles/names";
import { sorted, spell } from "../../tiles/notation";
import { t } from "../texts";
import { MOST_FLOWERS, readTiles, SET_KINDS, setFrom } from "./draft";
import { TileButton, TileKeyboard } from "./TileKeyboard";
import { type EditorProps, useTyping } from "./useTyping";
import { Headline } from "./Verdict";

const TARGETS = ["hand", ...SET_KINDS] as const;

function Rack({
  draft,
  onChange,
  onTiles,
}: Pick<EditorProps, "draft" | "onChange"> & { onTiles(tiles: string[]): void }) {
  const tiles = readTiles(draft.hand);
  const remove = (tile: string) => onTiles((tiles ?? []).filter((_, at) => at !== tiles?.indexOf(tile)));
  return (
    <fieldset class="yt-rack" aria-label={t("rack")}>
      {!tiles && <p>{draft.hand}</p>}
      {tiles?.length === 0 && draft.melds.length === 0 && <p>{t("rack_empty")}</p>}
      {sorted(tiles ?? []).map((tile, at) => (
        <TileButton
          key={at}
          tile={tile}
          label={t("remove", { what: tileName(tile) })}
          onTap={() => remove(tile)}
        />
      ))}
      {draft.melds.map(({ kind, tiles: text }, at) => {
        const shown = readTiles(text);
        return (
          <button
            key={at}
            type="button"
            class="yt-meld"
            aria-label={t("remove", {
              what: [table(`set_${kind}`), ...(shown?.map(tileName) ?? [text])].join(" "),
            })}
            onClick={() => onChange({ ...draft, melds: draft.melds.filter((_, other) => other !== at) })}
          >
            {shown ? <DeclaredSet set={{ kind, tiles: shown, claimed: -1, from: -1 }} /> : text}
            <small>{table(`set_${kind}`)}</small>
          </button>
        );
      })}
    </fieldset>
  );
}

/** Takes a hand by tapping or typing: its tiles, declared sets, flowers and winning tile. */
export function HandEditor(props: EditorProps) {
  const { draft, onChange, answer } = props;
  const [target, setTarget] = useState<(typeof TARGETS)[number]>("hand");
  const { typed, setTyped, readHand, countFlowers } = useTyping(props);
  const tiles = readTiles(draft.hand) ?? [];
  const setTiles = (next: string[]) =>
    onChange({ ...draft, hand: spell(next), win: next.includes(draft.win) ? draft.win : "" });
  const declare = (text: string) => {
    if (target !== "hand") onChange({ ...draft, melds: [...draft.melds, { kind: target, tiles: text }] });
    setTarget("hand");
    controlsChanged();
  };
  const tap = (tile: string) =>
    target === "hand" ? setTiles([...tiles, tile]) : declare(spell(setFrom(target, tile) ?? []));
  const erase = () =>
    draft.hand ? setTiles(tiles.slice(0, -1)) : onChange({ ...draft, melds: draft.melds.slice(0, -1) });
  const enter = () => {
    if (!typed.trim()) return;
    if (target === "hand") return readHand();
    declare(typed);
    setTyped("");
  };
  const win = draft.win || tiles[tiles.length - 1];

  return (
    <>
      <section class="yt-editor felt">
        <Rack draft={draft} onChange={onChange} onTiles={setTiles} />
        <Headline answer={answer} way={props.way} />
        <Choice
          label={t("target")}
          value={target}
          onChange={(each) => setTarget(each)}
          choices={TARGETS}
          text={(each) => t(`target_${each}`)}
        />
        <TileKeyboard
          allows={(tile) => target === "hand" || Boolean(setFrom(target, tile))}
          onTile={tap}
          onErase={erase}
        />
        <div class="yt-typing">
          <TextInput
            label={t("type")}
            placeholder={t(target === "hand" ? "type_hand" : `type_${target === "chow" ? "chow" : "set"}`)}
            maxLength={200}
            autocapitalize="off"
            spellcheck={false}
            enterKeyHint="done"
            value={typed}
            onChange={setTyped}
            onEnter={enter}
          />
          <Button onClick={enter}>{t("read")}</Button>
        </div>
      </section>
      <section class="card">
        <Field label={table("item_flower_tiles")}>
          <Stepper
            label={table("item_flower_tiles")}
            min={0}
            max={MOST_FLOWERS}
            value={draft.flowers}
            onChange={countFlowers}
          />
        </Field>
        {tiles.length === answer?.full && answer.verdict !== "shape" && (
          <Field stacked label={t("winning_tile")}>
            <fieldset class="yt-winning" aria-label={t("winning_tile")}>
              {sorted([...new Set(tiles)]).map((tile) => (
                <TileButton
                  key={tile}
                  tile={tile}
                  on={tile === win}
                  onTap={() => onChange({ ...draft, win: tile })}
                />
              ))}
            </fieldset>
          </Field>
        )}
      </section>
    </>
  );
}
