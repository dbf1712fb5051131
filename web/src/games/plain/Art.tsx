import type { Info } from "../../kit/wire/engine.gen";
import type { Piece } from "../../kit/wire/plain.gen";
import { PieceFace } from "./pieces/PieceFace";
import "./art.css";

const DICE: Piece[] = ["5", "", "1", "", "6"].map((face) => ({ shape: "die", face }));
const CARDS: Piece[] = ["", "", "★", "", ""].map((face) => ({ shape: "card", face, colour: "red" }));

/** The picture on a game's card: dice or cards if its texts draw only those, and otherwise both. */
export function Art({ info }: { info: Info }) {
  const texts = JSON.stringify(info.words ?? {});
  const [dice, cards] = [texts.includes(":die}"), texts.includes(":card}")];
  const mixed = [...DICE.slice(0, 1), ...CARDS.slice(1, 4), ...DICE.slice(4)];
  return (
    <div class="plain-art">
      {(dice === cards ? mixed : dice ? DICE : CARDS).map((piece, at) => (
        <PieceFace key={at} {...piece} />
      ))}
    </div>
  );
}
