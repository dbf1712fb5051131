// The latest beat, acted out. Each part comes to rest where it tells the same without motion.
import type { ComponentChildren } from "preact";
import type { Board, Told } from "../wire.gen";
import { Arrow, type ArrowKind } from "./Arrow";
import { bowOf } from "./bows";
import type { Point } from "./hexes";
import type { Layout, Spot } from "./layout";
import { BrokenHeart, Burst, CardMark, Cross, DamageMark } from "./marks";
import { placed, UNIT, wayTo } from "./Piece";
import type { Beat } from "./story";

interface DramaProps {
  board: Board;
  beat: Beat;
  layout: Layout;
}

interface EventProps extends DramaProps {
  event: Told;
}

const MUTATING: Told["kind"][] = ["declared", "mutated", "fizzled"];

/** Whom damage comes from: the attack's target, who passes it on, or else whoever caused it. */
const sourceOf = (event: Told, beat: Beat) =>
  beat.find(({ kind }) => kind === "attacked")?.other ?? event.other;

/** The arrows that an event draws: their kind, and the seats that each goes from and to. */
function arrowsOf({ board, beat, event }: EventProps): [ArrowKind, number, number][] {
  const { kind, seat, other, seats = [] } = event;
  if (kind === "attacked") return seats.map((member) => ["attack", member, other]);
  if (kind === "offered") return [["offer", seat, other]];
  if (kind === "lapsed" || kind === "parted") return [["broken", seat, other]];
  if (kind === "shifted") return [["share", seat, other]];
  if (kind === "harmed" && event.why !== "remainder") return [["share", sourceOf(event, beat), seat]];
  const aim = MUTATING.includes(kind) ? board.players[seat]?.aim : null;
  return typeof aim === "number" ? [["mutation", seat, aim]] : [];
}

/** The way between two seats, clear of the alliances' links. */
function wayOf({ board, layout }: DramaProps, seat: number, other: number) {
  const links = board.alliances.flatMap(({ leader, partner }) => bowOf(layout, leader, partner) ?? []);
  return bowOf(layout, seat, other, links);
}

/** What lies under the pieces: who does something to whom. */
export function Trails(props: DramaProps) {
  const arrows = props.beat.flatMap((event) => arrowsOf({ ...props, event }));
  return (
    <g class="di-drama">
      {arrows.map(([kind, seat, other], index) => {
        const bow = wayOf(props, seat, other);
        if (!bow) return null;
        return (
          <g key={index} class="di-trail" data-trail={`${kind} ${seat}-${other}`}>
            <Arrow bow={bow} kind={kind} />
          </g>
        );
      })}
    </g>
  );
}

interface FlyingProps {
  at: Point;
  /** The radius of the piece whose units it is drawn in. */
  size: number;
  /** Without one, it springs up where it is. */
  from?: Point;
  children: ComponentChildren;
}

function Flying({ at, size, from, children }: FlyingProps) {
  return (
    <g class="di-gliding" style={placed(at, size)}>
      <g class={from ? "di-flying" : "di-springing"} style={wayTo({ ...at, radius: size, home: at }, from)}>
        {children}
      </g>
    </g>
  );
}

/** A point by a piece, in the piece's units. */
const beside = ({ x, y, radius }: Spot, right: number, down: number) => ({
  x: x + (right * radius) / UNIT,
  y: y + (down * radius) / UNIT,
});

function Ripple({ at, size, kind }: { at: Point; size: number; kind: string }) {
  return (
    <g style={placed(at, size)}>
      <circle class="di-spreading" data-kind={kind} r="30" />
    </g>
  );
}

/** An attack's damage flies to its target and waits there. If allies split it, the whole then labels the arrow. */
function Blow(props: EventProps) {
  const { beat, layout, event } = props;
  const to = layout.spots[event.other];
  const shares = beat.filter(({ kind }) => kind === "harmed" || kind === "blocked");
  const split = shares.some(({ seat }) => seat !== event.other);
  if (!to || (shares.length > 0 && !split)) return null;
  const voided = beat.some(({ kind }) => kind === "voided");
  const label = split ? wayOf(props, event.seat, event.other)?.middle : undefined;
  return (
    <Flying
      at={label ?? beside(to, 16, -20)}
      size={to.radius * (split ? 0.8 : 1.1)}
      from={layout.spots[event.seat]}
    >
      {voided ? <CardMark card="matter_eater" /> : <Burst amount={event.amount} />}
    </Flying>
  );
}

/** All that one player takes of the beat's damage, which flies from where it struck. */
function Share({ beat, layout: { spots }, event }: EventProps) {
  const { kind, seat } = event;
  const parts = beat.filter((each) => each.kind === kind && each.seat === seat);
  const to = spots[seat];
  if (!to || parts[0] !== event) return null;
  return (
    <g data-share={seat}>
      <Flying
        at={beside(to, 20, -20)}
        size={to.radius * (kind === "blocked" ? 0.8 : 1.1)}
        from={kind === "wounded" ? undefined : spots[sourceOf(event, beat)]}
      >
        {kind === "blocked" ? (
          <CardMark card="energy_field" />
        ) : (
          <DamageMark amount={parts.reduce((sum, { amount }) => sum + amount, 0)} />
        )}
      </Flying>
    </g>
  );
}

/** A sign half way between two players. */
function Between(props: EventProps) {
  const { kind, seat, other } = props.event;
  const way = wayOf(props, seat, other);
  if (!way) return null;
  if (kind === "offered")
    return (
      <Flying at={way.middle} size={way.size * 0.75} from={way.start}>
        <CardMark card="negotiate" />
      </Flying>
    );
  return (
    <Flying at={way.middle} size={way.size}>
      {kind === "parted" ? <BrokenHeart /> : <Cross />}
    </Flying>
  );
}

function Flourish(props: EventProps) {
  const { event, layout } = props;
  const { kind, mutation = "" } = event;
  if (kind === "attacked") return <Blow {...props} />;
  if (kind === "harmed" || kind === "blocked" || kind === "wounded") return <Share {...props} />;
  if (kind === "offered" || kind === "lapsed" || kind === "parted") return <Between {...props} />;
  const tile = layout.tiles[event.cell];
  if ((kind === "sank" || kind === "marked") && tile)
    return <Ripple at={tile} size={UNIT * tile.scale} kind={kind} />;
  const spot = layout.spots[event.seat];
  if (!spot) return null;
  if (kind === "died")
    return (
      <Flying at={beside(spot, -16, -22)} size={spot.radius}>
        <BrokenHeart />
      </Flying>
    );
  if (!MUTATING.includes(kind)) return null;
  return (
    <>
      <Ripple at={spot} size={spot.radius} kind="mutated" />
      <Flying at={beside(spot, -12, -30)} size={spot.radius * 0.9} from={spot}>
        <CardMark card={mutation} />
        {kind === "fizzled" && <Cross />}
      </Flying>
    </>
  );
}

/** What lies over the pieces: damage, cards and signs. */
export function Drama(props: DramaProps) {
  return (
    <g class="di-drama">
      {props.beat.map((event, index) => (
        <Flourish key={index} {...props} event={event} />
      ))}
    </g>
  );
}
