import { useSize } from "../../../kit/ui/useSize";
import type { ShownSet } from "../wire.gen";
import { flowHeight, GROUP_GAP, TALL, widest } from "./geometry";
import { DeclaredSets, LooseTiles, TileRun } from "./pieces/Tiles";

interface RackProps {
  /** The concealed tiles, "" for a back. */
  held: string[];
  drawn: boolean;
  sets: ShownSet[];
  flowers: string[];
  limit: number;
}

/** Backs say little, so they are smaller than the tiles that lie face up. */
const BACK_SCALE = 0.58;

const openGroups = ({ sets, flowers }: RackProps) => [
  ...sets.map((set) => set.tiles.length),
  ...flowers.map(() => 1),
];

/** Room for a drawn tile is always kept, so that nothing moves when one arrives. */
const slots = ({ held }: RackProps) =>
  held.length ? held.length + (held.length % 3 === 1 ? 1 : 0) + 0.3 : 0;

function Held(props: RackProps & { tile: number }) {
  return (
    <span
      class="yx-held"
      data-drawn={props.drawn}
      data-backs={!props.held[0]}
      style={{ "--tile": `${props.tile}px`, "--slots": slots(props) }}
    >
      <TileRun tiles={props.held} />
    </span>
  );
}

/** A seat's tiles in rows, as large as its box allows. Those of a seat that is `turned` lie sideways, in columns. */
export function Rack(props: RackProps & { turned: boolean }) {
  const [ref, { width, height }] = useSize();
  const [along, deep] = props.turned ? [height, width] : [width, height];
  const scale = props.held[0] ? 1 : BACK_SCALE;
  const length = slots(props) * scale;
  const groups = length ? [length, ...openGroups(props)] : openGroups(props);
  const flowing = widest(props.limit, (size) => flowHeight(groups, size, along - 1) <= deep);
  // The concealed tiles get a line of their own, unless that would shrink everything.
  const lined = widest(props.limit, (size) => {
    const rest = flowHeight(openGroups(props), size, along - 1);
    return length * size < along && (scale * TALL + GROUP_GAP) * size + rest <= deep;
  });
  const apart = length > 0 && lined >= flowing * 0.95;
  const tile = apart ? lined : flowing;
  return (
    <div ref={ref} class="yx-rack" data-turned={props.turned} style={{ "--tile": `${tile}px` }}>
      <div class="yx-tiles" data-apart={apart}>
        {length > 0 && <Held {...props} tile={tile * scale} />}
        <DeclaredSets sets={props.sets} />
        <LooseTiles tiles={props.flowers} />
      </div>
    </div>
  );
}

/** The left or right seat's tiles on a wide screen: the concealed ones in a column, and the rest upright beside it. */
export function SideRack(props: RackProps) {
  const [ref, { width, height }] = useSize();
  const groups = openGroups(props);
  const backFor = (tile: number) => Math.min(tile * (props.held[0] ? 0.8 : BACK_SCALE), height / 14.3);
  const tile = widest(
    props.limit,
    (size) => flowHeight(groups, size, width - backFor(size) * TALL - size * GROUP_GAP - 1) <= height,
  );
  return (
    <div ref={ref} class="yx-rack" style={{ "--tile": `${tile}px` }}>
      <div class="yx-side-rack">
        <div data-turned="true">
          <Held {...props} tile={backFor(tile)} />
        </div>
        <div class="yx-tiles">
          <DeclaredSets sets={props.sets} />
          <LooseTiles tiles={props.flowers} />
        </div>
      </div>
    </div>
  );
}
