import { useLayoutEffect } from "preact/hooks";
import type { Values } from "../../../../kit/options/values";
import { Face } from "../../../../kit/seats/Face";
import { type Dimensions, useSize } from "../../../../kit/ui/useSize";
import { flowers } from "../../coach/Prospect";
import type { Result, ShownWin } from "../../wire.gen";
import { OpenHand } from "../pieces/Tiles";
import { handLength, type Place } from "../places";
import { signed } from "../scores";
import { t } from "../texts";
import { headline, manner } from "../words";
import { bestPattern, type Size, sizeOf } from "./script";
import { useCount } from "./useCount";
import "../tokens.css";
import "./triumph.css";

const MOST_BLOSSOMS = 30;
const PETALS = 18;

/** A plum blossom, which stands for one flower. */
function Blossom({ shown }: { shown: boolean }) {
  return (
    <svg viewBox="-12 -12 24 24" data-shown={shown} aria-hidden="true">
      {[0, 72, 144, 216, 288].map((turn) => (
        <circle key={turn} cy="-6.4" r="5" transform={`rotate(${turn})`} />
      ))}
      <circle r="3.2" />
    </svg>
  );
}

/** The bill's lines and multipliers as they are named, the flowers so far, and at last what the winner gets. */
function Count({ win, size, gain, onEnd }: { win: ShownWin; size: Size; gain: number; onEnd(): void }) {
  const beat = useCount(win, size, onEnd);
  const steps = [
    ...win.lines.map((line) => [t(`item_${line.item}`), signed(line.flowers)]),
    ...win.multipliers.map(({ name, times }) => [t(`times_${name}`), `×${times}`]),
    ...(win.cap ? [[t("points_cap"), win.cap]] : []),
  ];
  return (
    <div class="yx-count">
      <ul>
        {steps.map(([label, value], index) => (
          <li key={index} data-shown={index < beat.steps}>
            {label} <b>{value}</b>
          </li>
        ))}
      </ul>
      <div class="yx-blossoms">
        {Array.from({ length: Math.min(win.flowers, MOST_BLOSSOMS) }, (_, index) => (
          <Blossom key={index} shown={index < beat.flowers} />
        ))}
      </div>
      <p>
        <span data-shown={beat.steps > 0}>{flowers(beat.flowers)}</span>
        <b data-shown={beat.steps > steps.length}>{signed(gain)}</b>
      </p>
    </div>
  );
}

/** Petals that fall at scattered places and times. */
const Petals = () => (
  <div class="yx-petals">
    {Array.from({ length: PETALS }, (_, index) => (
      <i key={index} style={{ left: `${(index * 37) % 100}%`, "--nth": (index * 7) % PETALS }} />
    ))}
  </div>
);

/** The sizes that fit a win into its box. A longer bill needs more lines, and an upright hand takes two. */
function measure({ width, height }: Dimensions, win: ShownWin, winner: Place) {
  const wide = width > height;
  const extra = Math.max(0, win.lines.length + win.multipliers.length - 3);
  const unit = wide
    ? Math.min(width / 560, height / (370 + 8 * extra))
    : Math.min(width / 340, height / (620 + 22 * extra));
  const row = wide ? handLength(winner) : handLength(winner) / 2 + (winner.sets.length > 1 ? 1.3 : 0.5);
  return { unit, tile: Math.min(44 * unit, (width - 24 * unit) / row) };
}

interface TriumphProps {
  result: Result;
  places: Place[];
  options: Values;
  /** Called when it has run its course, or at a tap or a key. */
  onEnd(): void;
  /** Nobody touches this screen, so it does not mention skipping. */
  untouched?: boolean;
}

/** A win, staged in proportion to its size, before its bill. A screen reader is told the bill instead. */
export function Triumph({ result, places, options, onEnd, untouched }: TriumphProps) {
  const [ref, box] = useSize();
  useLayoutEffect(() => {
    addEventListener("keydown", onEnd, true);
    return () => removeEventListener("keydown", onEnd, true);
  }, [onEnd]);
  const { win } = result;
  const winner = win && places[win.seat];
  if (!win || !winner) return null;
  const size = sizeOf(win, options);
  const pattern = size !== "brief" && bestPattern(win);
  const { unit, tile } = measure(box, win, winner);
  // It ends at the click and not at the press, or the same tap would land on the bill's buttons.
  return (
    <div
      ref={ref}
      class="yx-triumph"
      data-size={size}
      style={{ "--u": `${unit}px`, "--tile": `${tile}px`, "--fall": `${box.height}px` }}
      aria-hidden="true"
      onClick={onEnd}
    >
      {size === "grand" && <Petals />}
      <header>
        <Face seat={winner.seat} mood="glad" />
        <p class="yx-winner">
          <b>{headline(result, places)}</b>
          {manner(result, places)}
        </p>
        <span class="yx-seal">{t(win.by === "self" ? "claim_self" : "claim_win")}</span>
      </header>
      {pattern && <p class="yx-pattern">{t(`item_${pattern}`)}</p>}
      <OpenHand hand={winner.hand} drawn={winner.drawn} sets={winner.sets} wraps />
      <Count win={win} size={size} gain={result.payments[win.seat] ?? 0} onEnd={onEnd} />
      {!untouched && size !== "brief" && <small>{t("skip")}</small>}
    </div>
  );
}
