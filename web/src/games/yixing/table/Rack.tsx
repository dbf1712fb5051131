import { Tile } from "../tiles/Tile";
import type { ShownSet } from "../wire.gen";
import { flowHeight, GROUP_GAP, TALL, widest } from "./geometry";
import { DeclaredSets, LooseTiles, TileRun } from "./pieces/Tiles";
import { useBox } from "./useBox";

interface RackProps {
  /** The concealed tiles, "" for a back. */
  held: string[];
  drawn: boolean;
  sets: ShownSet[];
  flowers: string[];
  limit: number;
}

const openGroups = ({ sets, flowers }: RackProps) => [
  ...sets.map((set) => set.tiles.length),
  ...flowers.map(() => 1),
];

/** Room for a drawn tile is always kept, so that nothing moves when one arrives. */
const slots = ({ held }: RackProps) =>
  held.length ? held.length + (held.length % 3 === 1 ? 1 : 0) + 0.3 : 0;

/** A seat's tiles in rows, as large as its box allows. */
export function Rack(props: RackProps) {
  const [ref, box] = useBox();
  const length = slots(props);
  const groups = length ? [length, ...openGroups(props)] : openGroups(props);
  const tile = widest(props.limit, (size) => flowHeight(groups, size, box.width - 1) <= box.height);
  return (
    <div ref={ref} class="yx-rack" style={{ "--tile": `${tile}px` }}>
      <div class="yx-tiles">
        {length > 0 && (
          <span class="yx-held" data-drawn={props.drawn} style={{ width: length * tile }}>
            <TileRun tiles={props.held} />
          </span>
        )}
        <DeclaredSets sets={props.sets} />
        <LooseTiles tiles={props.flowers} />
      </div>
    </div>
  );
}

/** The same for the left or right seat, whose concealed tiles lie sideways in a column. */
export function SideRack(props: RackProps & { beside: boolean }) {
  const [ref, box] = useBox();
  const groups = openGroups(props);
  const length = slots(props);
  const backFor = (tile: number) => Math.min(tile * 0.8, box.height / (props.beside ? 14.3 : length));
  const tile = widest(props.limit, (size) => {
    const gap = size * GROUP_GAP + 1;
    return props.beside
      ? flowHeight(groups, size, box.width - backFor(size) * TALL - gap) <= box.height
      : flowHeight(groups, size, box.width - 1) + gap + backFor(size) * length <= box.height;
  });
  const back = backFor(tile);
  return (
    <div ref={ref} class="yx-rack" style={{ "--tile": `${tile}px`, "--back": `${back}px` }}>
      <div class="yx-side-rack" data-beside={props.beside}>
        <div class="yx-column" data-drawn={props.drawn} style={{ height: length * back }}>
          {props.held.map((held, index) => (
            <span key={index} class="yx-sideways">
              <Tile tile={held || undefined} />
            </span>
          ))}
        </div>
        <div class="yx-tiles">
          <DeclaredSets sets={props.sets} />
          <LooseTiles tiles={props.flowers} />
        </div>
      </div>
    </div>
  );
}
