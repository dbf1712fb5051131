import type { Board, Told } from "../wire.gen";
import { middleOf, type Spot } from "./hexes";
import { spotOf } from "./Island";
import { piecesOf } from "./scene";
import type { Beat } from "./story";

/** A star whose notches touch a circle of radius 1. */
const BURST = Array.from({ length: 24 }, (_, corner) => {
  const reach = corner % 2 ? 1.05 : 1.45;
  const angle = (corner * Math.PI) / 12;
  return `${(reach * Math.sin(angle)).toFixed(2)},${(reach * Math.cos(angle)).toFixed(2)}`;
}).join(" ");
/** The piece inside it shows through. */
const HOLLOW_BURST = `M${BURST}zM-.9 0a.9.9 0 0 0 1.8 0a.9.9 0 0 0-1.8 0z`;

/** A bow from one piece's rim to another's, so that it shows between neighbours too. */
function bow(from: Spot, to: Spot) {
  const lift = Math.min(from.y, to.y) - from.radius - 22;
  return `M${from.x} ${from.y - from.radius}Q${(from.x + to.x) / 2} ${lift} ${to.x} ${to.y - to.radius}`;
}

function Flourish({ board, event }: { board: Board; event: Told }) {
  const { kind, seat, other, amount } = event;
  const spot = (whose: number) => spotOf(board.cells, piecesOf(board), whose);
  const from = spot(seat);
  const to = spot(other);
  const cell = board.cells[event.cell];
  if ((kind === "sank" || kind === "marked") && cell) {
    const { x, y } = middleOf(cell);
    return <circle class="di-splash" cx={x} cy={y} r="34" />;
  }
  if (!from) return null;
  if (kind === "mutated" || kind === "declared")
    return <circle class="di-aura" cx={from.x} cy={from.y} r="22" />;
  if (kind === "wounded")
    return (
      <text class="di-wound" x={from.x} y={from.y + 6}>
        −{amount}
      </text>
    );
  if (!to || kind !== "attacked") return null;
  return (
    <>
      {event.seats?.map((member) => {
        const at = spot(member);
        return at && <circle key={member} class="di-attacker" cx={at.x} cy={at.y} r={at.radius} />;
      })}
      <g transform={`translate(${to.x} ${to.y}) scale(${to.radius})`}>
        <path class="di-burst" d={HOLLOW_BURST} />
      </g>
    </>
  );
}

/** Joins each attacker, or the proposer, to the player at whom the beat is aimed. */
export function Bows({ board, beat }: { board: Board; beat: Beat }) {
  const event = beat.find(({ kind }) => ["attacked", "offered", "allied"].includes(kind));
  const to = event && spotOf(board.cells, piecesOf(board), event.other);
  if (!to) return null;
  return (
    <g class="di-drama" data-kind={event.kind}>
      {(event.seats ?? [event.seat]).map((member) => {
        const from = spotOf(board.cells, piecesOf(board), member);
        return from && <path key={member} class="di-bow" d={bow(from, to)} pathLength={1} />;
      })}
    </g>
  );
}

/** Acts out the latest beat over the island. */
export function Drama({ board, beat }: { board: Board; beat: Beat }) {
  const start = board.log.length - beat.length;
  return (
    <g class="di-drama">
      {beat.map((event, index) => (
        <Flourish key={start + index} board={board} event={event} />
      ))}
    </g>
  );
}
