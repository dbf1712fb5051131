import { GREEN, IVORY, NAVY, RED, THINNEST } from "./palette";
import { Swallow } from "./Swallow";

/** A cane that swells at both ends and at the joint in its middle, centred on (x, y). */
function Stick(props: {
  x: number;
  y: number;
  length: number;
  colour: string;
  lean?: number;
  girth?: number;
}) {
  const { x, y, length, colour, lean = 0, girth = 18 } = props;
  const knot = 5;
  const span = (length - 3 * knot) / 2;
  const side = (way: number) => {
    const swell = `q${3 * way} ${(knot / 2) * way} 0 ${knot * way}`;
    const hollow = `c${-2.2 * way} ${2 * way} ${-2.2 * way} ${(span - 2) * way} 0 ${span * way}`;
    return [swell, hollow, swell, hollow, swell].join("");
  };
  const end = girth - 3;
  const groove = span - 3.5;
  return (
    <g transform={`translate(${x} ${y}) rotate(${lean})`}>
      <path
        fill={colour}
        d={`M${end / 2} ${-length / 2}${side(1)}q${-end / 2} 2 ${-end} 0${side(-1)}q${end / 2} -2 ${end} 0Z`}
      />
      <path
        d={`M0 4v${groove}M0-4v${-groove}`}
        stroke={IVORY}
        stroke-width={THINNEST}
        stroke-linecap="round"
      />
    </g>
  );
}

function sticks(length: number, colour: string, columns: number[], rows: number[]) {
  return rows.flatMap((y) =>
    columns.map((x) => <Stick key={`${x} ${y}`} x={x} y={y} length={length} colour={colour} />),
  );
}

const TALL = 49;
const SHORT = 33;
const TWO_ROWS = [36, 94];
const THREE_ROWS = [27, 65, 103];

/** A W when `lean` is positive, an M when it is negative. */
function zigzag(y: number, lean: number) {
  const stick = { y, length: TALL, colour: GREEN, girth: 16 };
  return [
    [14, 86].map((x) => <Stick key={x} {...stick} x={x} />),
    [1, -1].map((way) => <Stick key={way} {...stick} x={50 - 15.5 * way} lean={lean * way} />),
  ];
}

export const bambooFaces = () => [
  <Swallow key="swallow" />,
  [sticks(TALL, NAVY, [50], [36]), sticks(TALL, GREEN, [50], [94])],
  [sticks(TALL, NAVY, [50], [36]), sticks(TALL, GREEN, [29, 71], [94])],
  sticks(TALL, GREEN, [30, 70], TWO_ROWS),
  [sticks(TALL, GREEN, [22, 78], TWO_ROWS), sticks(TALL, RED, [50], [65])],
  sticks(TALL, GREEN, [23, 50, 77], TWO_ROWS),
  [
    sticks(SHORT, RED, [50], [27]),
    sticks(SHORT, GREEN, [23, 77], [65, 103]),
    sticks(SHORT, NAVY, [50], [65, 103]),
  ],
  [zigzag(36, 26), zigzag(94, -26)],
  [sticks(SHORT, GREEN, [23, 77], THREE_ROWS), sticks(SHORT, RED, [50], THREE_ROWS)],
];
