import { Petals } from "./Ink";
import { GREEN, NAVY, PALE_GREEN, RED, WHITE } from "./palette";

/** The radii of a dot's five stacked discs, which alternate between its colour and white. */
const DISCS = [1, 0.63, 0.5, 0.24, 0.13];

function dots(radius: number, colour: string, columns: number[], rows: number[]) {
  return rows.flatMap((y) =>
    columns.flatMap((x) =>
      DISCS.map((share, i) => (
        <circle key={`${x} ${y} ${i}`} cx={x} cy={y} r={radius * share} fill={i % 2 ? WHITE : colour} />
      )),
    ),
  );
}

function Rosette() {
  return (
    <g transform="translate(50 65)">
      <circle r="42" fill={NAVY} />
      <circle r="36" fill={WHITE} />
      <circle r="33" fill={GREEN} />
      <Petals count={12} colour={PALE_GREEN} d="M0-14C-6-21-7.5-27 0-32 7.5-27 6-21 0-14Z" />
      <circle r="17" fill={WHITE} />
      <circle r="14" fill={RED} />
      <path d="M-7.5 0h15M0-7.5v15" stroke={WHITE} stroke-width="4" stroke-linecap="round" />
    </g>
  );
}

const THREE_COLUMNS = [21, 50, 79];

export const dotFaces = () => [
  <Rosette key="rosette" />,
  [dots(23, GREEN, [50], [37]), dots(23, NAVY, [50], [93])],
  [dots(18, NAVY, [27], [29]), dots(18, RED, [50], [65]), dots(18, GREEN, [73], [101])],
  corners(18.5, 28, 37),
  [corners(17, 26, 30), dots(17, RED, [50], [65])],
  [dots(16, GREEN, [31, 69], [26]), dots(16, RED, [31, 69], [70, 104])],
  [THREE_COLUMNS.map((x, i) => dots(13.5, GREEN, [x], [22 + 11 * i])), dots(14, RED, [33, 67], [77, 108])],
  dots(13.6, NAVY, [32, 68], [21, 50, 79, 108]),
  [NAVY, RED, GREEN].map((colour, row) => dots(13.6, colour, THREE_COLUMNS, [29 + 36 * row])),
];

/** Four dots, navy and green crosswise, the first centred at (x, y). */
function corners(radius: number, x: number, y: number) {
  return [
    dots(radius, NAVY, [x], [y]),
    dots(radius, GREEN, [100 - x], [y]),
    dots(radius, GREEN, [x], [130 - y]),
    dots(radius, NAVY, [100 - x], [130 - y]),
  ];
}
