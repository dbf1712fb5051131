import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../kit/ui/Button";
import { useToolRules } from "../rules/tool-rules";
import { OpenHand } from "../table/pieces/Tiles";
import { t as table } from "../table/texts";
import { TileKeyboard } from "../tools/hand/TileKeyboard";
import type { Puzzle } from "../wire.gen";
import { t } from "./texts";

interface CountingProps {
  puzzle: Puzzle;
  heading: string;
  toolbar: ComponentChildren;
  given?: string[];
  onAnswer(answers: string[]): void;
}

/** What follows the verb of an answer such as "wait 5m". */
export const subjectOf = (answer: string) => answer.split(" ")[1] ?? "";

/** The hand that is asked about, with its winning tile if it has one. */
export function AskedHand({ puzzle: { view, theme } }: { puzzle: Puzzle }) {
  const own = view.seats[view.seat];
  if (!own) return null;
  const won = theme === "flowers";
  const drawn = own.drawn || (won ? view.last?.tile : undefined);
  const flowers = won ? own.flowers : [];
  const faceUp = own.sets.flatMap(({ tiles }) => tiles).length + flowers.length;
  // In tiles' widths, with room for the gaps. A longer row of sets wraps.
  const across = Math.min(14.4, Math.max(own.hand.length, faceUp) + 1.4);
  return (
    <div class="yg-hand" style={{ "--across": across }}>
      <OpenHand hand={own.hand} drawn={drawn} sets={[]} />
      {faceUp > 0 && (
        <>
          <small>{t("face_up")}</small>
          <OpenHand hand={[]} sets={own.sets} flowers={flowers} />
        </>
      )}
    </div>
  );
}

function Waits({ given, onAnswer }: CountingProps) {
  const [picked, setPicked] = useState<string[]>([]);
  const toggle = (tile: string) =>
    setPicked(picked.includes(tile) ? picked.filter((other) => other !== tile) : [...picked, tile]);
  return (
    <>
      <TileKeyboard
        allows={() => !given}
        picked={picked}
        onTile={toggle}
        onErase={() => given || setPicked([])}
      />
      <Button
        variant="primary"
        disabled={picked.length === 0 || given !== undefined}
        onClick={() => onAnswer(picked.map((tile) => `wait ${tile}`))}
      >
        {t("check")}
      </Button>
    </>
  );
}

function Flowers({ puzzle: { view, legal }, given, onAnswer }: CountingProps) {
  const own = view.seats[view.seat];
  return (
    <>
      <p>{own && t(own.drawn ? "won_drawn" : "won_claimed", { wind: table(`wind_${own.wind}`) })}</p>
      <fieldset class="yg-numbers" aria-label={t("ask_flowers")} disabled={given !== undefined}>
        {legal.map((answer) => (
          <Button key={answer} large onClick={() => onAnswer([answer])}>
            {subjectOf(answer)}
          </Button>
        ))}
      </fieldset>
    </>
  );
}

/** A puzzle that asks for no move, and so needs the hand alone. */
export function Counting(props: CountingProps) {
  const { puzzle, heading, toolbar } = props;
  useToolRules(puzzle.options);
  return (
    <main class="yg-counting" data-asks={puzzle.theme}>
      <header>
        <h1>{heading}</h1>
        {toolbar}
      </header>
      <AskedHand puzzle={puzzle} />
      {puzzle.theme === "waits" ? <Waits {...props} /> : <Flowers {...props} />}
    </main>
  );
}
