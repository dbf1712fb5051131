import type { Piece } from "../../../kit/wire/plain.gen";
import "../tokens.css";
import "./pieces.css";

/** Which of a die's nine places, in reading order, hold a pip. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

/** A face this long is a sign, and a longer one a word. */
const SIGN_LENGTH = 3;

function Pips({ places }: { places: string }) {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      {[...places].map(Number).map((at) => (
        <circle
          key={at}
          cx={6 + 6 * (at % 3)}
          cy={6 + 6 * Math.floor(at / 3)}
          r={places.length > 1 ? 2.4 : 3.4}
        />
      ))}
    </svg>
  );
}

/** Full-width characters take the room of two. */
const widthOf = (face: string) => [...face].length + (face.match(/[\u3000-\u9fff]/g)?.length ?? 0);

/** A card or a die, sized by `--piece`. Its face is already translated, and `label` is its spoken name. */
export function PieceFace({ shape, face = "", colour, marked, label }: Piece & { label?: string }) {
  const pips = shape === "die" && /^[1-6]$/.test(face) && PIPS[Number(face) - 1];
  return (
    <span
      class={shape === "die" ? "plain-piece plain-die" : "plain-piece plain-card"}
      role="img"
      aria-label={label}
      aria-hidden={!label}
      data-face={!face ? "hidden" : pips ? "pips" : widthOf(face) > SIGN_LENGTH ? "word" : "sign"}
      data-colour={colour}
      data-marked={marked}
    >
      {pips ? <Pips places={pips} /> : face}
    </span>
  );
}
