import { lookOf } from "../seats/looks";

/** The style that gives an element the colour of the series with this index. */
export const seriesColour = (index: number) => ({ color: `var(--series-${index})` });

/** A series has the symbol of the seat with its index, so that no line is told by colour alone. */
export function Shape({ index }: { index: number }) {
  return <path class="chart-shape" d={lookOf(index).symbol} transform="scale(.5) translate(-12 -12)" />;
}

/** A series' symbol, to stand beside its name. */
export function ChartMark({ index }: { index: number }) {
  return (
    <svg class="chart-mark" viewBox="-7 -7 14 14" style={seriesColour(index)} aria-hidden="true">
      <Shape index={index} />
    </svg>
  );
}
