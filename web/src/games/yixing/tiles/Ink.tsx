import { type Box, brush } from "./brush";

/** Brush strokes in one colour. */
export function Ink(props: { strokes: string; colour: string; box?: Box }) {
  return <path class="ink" fill={props.colour} d={brush(props.strokes, props.box)} />;
}

/** Copies of a shape that points up from the origin, spread evenly round it. */
export function Petals(props: { count: number; d: string; colour: string }) {
  return (
    <g fill={props.colour}>
      {Array.from({ length: props.count }, (_, i) => (
        <path key={i} d={props.d} transform={`rotate(${(360 * i) / props.count})`} />
      ))}
    </g>
  );
}
