import { useState } from "preact/hooks";
import { ChartMark, Shape, seriesColour } from "./ChartMark";
import { gridValues, labelStride } from "./ChartScale";
import "./Chart.css";

/** With more points than this, only those above a label get a symbol. */
const MOST_MARKED = 14;
const FAN_PX = 2.5;

/** One line of a chart. */
export interface Series {
  name: string;
  /** One for each label. A line may stop early. */
  values: number[];
  /** A word under the name. It also makes the line heavier. */
  note?: string;
  /** The seat, of the first eight, whose colour and symbol it has. By default that is its own place in the list. */
  look?: number;
  /** How far each value may be off either way, which is drawn as a band. */
  margins?: number[];
  /** It is a level to measure the others by, and is dashed. */
  level?: boolean;
}

interface ChartProps {
  title: string;
  /** A few characters under each point. */
  labels: string[];
  /** A point's name in full, such as "Round 3". */
  describe(point: number): string;
  series: Series[];
  /** The values to rule. Without it, whole numbers that take in zero and every value. */
  grid?: number[];
  format?(value: number): string;
  /** Draws the lines a little apart, for values that often coincide. */
  fanned?: boolean;
  /** Small print under the key. */
  note?: string;
  /** Called when a point is tapped, or chosen with the arrow keys and Enter. */
  onPick?(point: number): void;
}

const percent = (share: number) => `${(share * 100).toFixed(2)}%`;

function figureOf({ values, margins }: Series, point: number, format: (value: number) => string) {
  const [value, margin] = [values[point], margins?.[point]];
  return value === undefined ? "" : format(value) + (margin === undefined ? "" : ` ±${format(margin)}`);
}

/** The same figures, for a screen reader. */
function Figures({ labels, describe, series, format = String, title }: ChartProps) {
  return (
    <div class="visually-hidden">
      <table aria-label={title}>
        <tr>
          <td />
          {series.map(({ name, note }, index) => (
            <th key={index} scope="col">
              {name} {note}
            </th>
          ))}
        </tr>
        {labels.map((_, point) => (
          <tr key={point}>
            <th scope="row">{describe(point)}</th>
            {series.map((line, index) => (
              <td key={index}>{figureOf(line, point, format)}</td>
            ))}
          </tr>
        ))}
      </table>
    </div>
  );
}

/** A line chart. Its key gives the values at the chosen point, and a tap on a name lifts that line out. */
export function Chart(props: ChartProps) {
  const { title, labels, describe, series, format = String, onPick } = props;
  const [picked, setPicked] = useState(Number.POSITIVE_INFINITY);
  const [lifted, setLifted] = useState<number | null>(null);
  const last = labels.length - 1;
  const chosen = Math.min(picked, last);
  const grid = props.grid ?? gridValues(series.flatMap(({ values }) => values));
  const [low, high] = [Math.min(...grid), Math.max(...grid)];
  const across = (point: number) => (last > 0 ? point / last : 0.5);
  const down = (value: number) => (high - value) / (high - low);
  const fan = (index: number) => (props.fanned ? (index - (series.length - 1) / 2) * FAN_PX : 0);
  const stride = labelStride(labels);
  const marked = (point: number) => last < MOST_MARKED || point % stride === 0 || point === chosen;
  const band = (values: number[], margins: number[]) => {
    const edge = (side: number) =>
      values.map((value, point) => {
        const reach = Math.max(low, Math.min(high, value + side * (margins[point] ?? 0)));
        return `${across(point)},${down(reach)}`;
      });
    return [...edge(1), ...edge(-1).reverse()].join(" ");
  };

  const within = (point: number) => Math.max(0, Math.min(last, point));
  const tap = ({ clientX, currentTarget }: MouseEvent & { currentTarget: HTMLElement }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const point = within(Math.round(((clientX - left) / width) * last));
    setPicked(point);
    onPick?.(point);
  };
  const press = (event: KeyboardEvent) => {
    const wanted = { ArrowLeft: chosen - 1, ArrowRight: chosen + 1, Home: 0, End: last }[event.key];
    if (wanted !== undefined) setPicked(within(wanted));
    else if (event.key === "Enter" || event.key === " ") onPick?.(chosen);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  if (last < 0) return null;
  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      <div
        class="chart-plot"
        role="slider"
        tabIndex={0}
        aria-label={title}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={chosen}
        aria-valuetext={describe(chosen)}
        onClick={tap}
        onKeyDown={press}
      >
        <svg aria-hidden="true">
          {grid.map((value) => (
            <svg key={value} y={percent(down(value))} aria-hidden="true">
              <line class={value === 0 ? "chart-zero" : "chart-rule"} x2="100%" />
              <text x={-10} dy="0.35em" text-anchor="end">
                {format(value)}
              </text>
            </svg>
          ))}
          {labels.map(
            (label, point) =>
              point % stride === 0 && (
                <text key={point} x={percent(across(point))} y="100%" dy={21} text-anchor="middle">
                  {label}
                </text>
              ),
          )}
          <line class="chart-cursor" x1={percent(across(chosen))} x2={percent(across(chosen))} y2="100%" />
          {series.map(({ values, note, look, margins, level }, index) => (
            <g
              key={index}
              transform={`translate(0 ${fan(index)})`}
              style={seriesColour(look ?? index)}
              opacity={(lifted ?? index) === index ? 1 : 0.12}
            >
              <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
                {margins && <polygon class="chart-band" points={band(values, margins)} />}
                <polyline
                  stroke-dasharray={level ? "5 5" : undefined}
                  stroke-width={note ? 4 : 2}
                  points={values.map((value, point) => `${across(point)},${down(value)}`).join(" ")}
                />
              </svg>
              {values.map(
                (value, point) =>
                  (level ? point === 0 : marked(point)) && (
                    <svg key={point} x={percent(across(point))} y={percent(down(value))} aria-hidden="true">
                      <Shape index={look ?? index} />
                    </svg>
                  ),
              )}
            </g>
          ))}
        </svg>
      </div>
      <p class="chart-moment">{describe(chosen)}</p>
      <div class="chart-key">
        {series.map((line, index) => (
          <button
            key={index}
            type="button"
            aria-pressed={lifted === index}
            onClick={() => setLifted(lifted === index ? null : index)}
          >
            <ChartMark index={line.look ?? index} />
            <span>
              <bdi>{line.name}</bdi> {line.note && <small>{line.note}</small>}
            </span>
            <b>{figureOf(line, chosen, format) || "–"}</b>
          </button>
        ))}
      </div>
      {props.note && <p class="chart-note">{props.note}</p>}
      <Figures {...props} />
    </figure>
  );
}
