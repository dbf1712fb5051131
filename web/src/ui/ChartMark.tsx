/** One for each seat of the largest table, so that no line is told by its colour alone. */
const SHAPES = [
  "M-4.5 0a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0",
  "M-4-4h8v8h-8z",
  "M0-5.5 5.5 4h-11z",
  "M0-6 6 0 0 6-6 0z",
  "M0 5.5 5.5-4h-11z",
  "M-2-5.5h4V-2h3.5v4H2v3.5h-4V2h-3.5v-4H-2z",
  "M0-6.5 2-2.4l4.4.6-3.2 3.1.8 4.4L0 3.6-4 5.7l.8-4.4-3.2-3.1L-2-2.4z",
  "M-5.5-5h11L1.5 0l4 5h-11l4-5z",
];

/** The style that gives an element the colour of the series with this index. */
export const seriesColour = (index: number) => ({ color: `var(--series-${index % SHAPES.length})` });

export function Shape({ index }: { index: number }) {
  return <path class="chart-shape" d={SHAPES[index % SHAPES.length]} />;
}

/** A series' symbol, to stand beside its name. */
export function ChartMark({ index }: { index: number }) {
  return (
    <svg class="chart-mark" viewBox="-7 -7 14 14" style={seriesColour(index)} aria-hidden="true">
      <Shape index={index} />
    </svg>
  );
}
