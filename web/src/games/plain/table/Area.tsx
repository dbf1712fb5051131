import { useContext } from "preact/hooks";
import { hasStandIn } from "../../../kit/seats/presence";
import type { Counter, Piece, Zone } from "../../../kit/wire/plain.gen";
import { PieceFace } from "../pieces/PieceFace";
import { t } from "../texts";
import { flatten } from "../words";
import { Reading, useAsked } from "./context";
import { pilesOf } from "./piles";

function Tappable({ piece, label, action }: { piece: Piece; label: string; action: string }) {
  const { words, names } = useContext(Reading);
  const { table, legal, pending, answer } = useAsked();
  // It keeps a button's room, so that nothing moves when the turn comes.
  if (!legal.value.includes(action) || hasStandIn(table.value)) {
    return (
      <span class="plain-tap" data-pending={pending.value === action}>
        <PieceFace {...piece} label={label} />
      </span>
    );
  }
  const does = flatten(words.action(action), names);
  return (
    <button
      type="button"
      class="plain-tap"
      data-action={action}
      title={does}
      aria-label={piece.face && does.includes(piece.face) ? does : `${does} · ${label}`}
      onClick={() => answer(action)}
    >
      <PieceFace {...piece} />
    </button>
  );
}

function Pile({ piece: given, count }: { piece: Piece; count: number }) {
  const { words } = useContext(Reading);
  const shape = given.shape === "die" ? "die" : "card";
  const face = words.say(given.face);
  const name = face ? t(shape, { face }) : t(`hidden.${shape}`);
  const label = given.marked ? t("marked", { piece: name }) : name;
  const piece = { ...given, face };
  if (piece.action) return <Tappable piece={piece} label={label} action={piece.action} />;
  if (count === 1) return <PieceFace {...piece} label={label} />;
  return (
    <span class="plain-pile">
      <PieceFace {...piece} label={label} />×{count}
    </span>
  );
}

/** An area's rows of cards and dice. */
export function Zones({ zones = [] }: { zones?: Zone[] }) {
  const { words } = useContext(Reading);
  if (zones.length === 0) return null;
  return (
    <div class="plain-zones">
      {zones.map(({ label, pieces = [] }, at) => (
        <div key={at} class="plain-zone">
          {label && <small>{words.say(label)}</small>}
          <div class="plain-pieces">
            {pilesOf(pieces).map((pile, place) => (
              <Pile key={place} {...pile} />
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}

/** An area's numbers. */
export function Counters({ counters = [] }: { counters?: Counter[] }) {
  const { words } = useContext(Reading);
  if (counters.length === 0) return null;
  return (
    <dl class="plain-counters">
      {counters.map(({ label, value }, at) => (
        <div key={at}>
          <dt>{words.say(label)}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
