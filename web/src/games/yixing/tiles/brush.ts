import { THINNEST } from "./palette";

/** Where a drawing's 100 × 100 grid lands on the tile. Widths are not scaled. */
export type Box = readonly [left: number, top: number, width: number, height: number];

type Point = readonly [x: number, y: number, width: number];

const STEPS_PER_SPAN = 6;
/** How much of its width a straight stroke keeps half way along, where the brush lifts. */
const WAIST = 0.8;
/** How far the brush's diagonal tip skews the ends of level and upright strokes. */
const SLANT = 0.9;

/**
 * Turns centre lines into the path data of tapered strokes. A stroke is a curve through points
 * written "x y width", with "," between points, "/" after a sharp turn and ";" between strokes.
 */
export function brush(strokes: string, box: Box = [0, 0, 100, 100]): string {
  return strokes
    .split(";")
    .flatMap((stroke) => curves(stroke, box))
    .map((curve) => outline(smooth(withWaist(curve))))
    .join("");
}

function curves(stroke: string, [left, top, width, height]: Box): Point[][] {
  let turn: Point[] = [];
  return stroke.split("/").map((part) => {
    const points = part.split(",").map((text): Point => {
      const [x = 0, y = 0, w = 0] = text.trim().split(" ").map(Number);
      return [left + (x * width) / 100, top + (y * height) / 100, w];
    });
    const curve = [...turn, ...points];
    turn = points.slice(-1);
    return curve;
  });
}

function withWaist(curve: Point[]): Point[] {
  const [a, b, more] = curve;
  if (!a || !b || more) return curve;
  const even = Math.abs(a[2] - b[2]) < 0.3 * Math.max(a[2], b[2]);
  if (!even) return curve;
  return [a, [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2, ((a[2] + b[2]) / 2) * WAIST], b];
}

/** Samples a Catmull-Rom spline through the points. */
function smooth(curve: Point[]): Point[] {
  return curve.flatMap((from, i) => {
    const to = curve[i + 1];
    if (!to) return [from];
    const before = curve[i - 1] ?? from;
    const after = curve[i + 2] ?? to;
    return Array.from({ length: STEPS_PER_SPAN }, (_, step): Point => {
      const t = step / STEPS_PER_SPAN;
      const at = (k: 0 | 1 | 2) =>
        from[k] +
        (to[k] - from[k]) * t * t * (3 - 2 * t) +
        ((to[k] - before[k]) * t * (1 - t) ** 2 - (after[k] - from[k]) * t * t * (1 - t)) / 2;
      return [at(0), at(1), at(2)];
    });
  });
}

/** Runs down one edge and back up the other, always the same way round, so crossings stay filled. */
function outline(line: Point[]): string {
  const marks = line.map((point, i) => {
    const [before, after] = [line[i - 1] ?? point, line[i + 1] ?? point];
    const angle = Math.atan2(after[1] - before[1], after[0] - before[0]);
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
    const half = Math.max(point[2], THINNEST) / 2;
    const skew = (SLANT * Math.cos(2 * angle)) / 2;
    return (across: number, along = 0) => {
      const forward = along + across * skew;
      const x = point[0] + half * (dx * forward - dy * across);
      const y = point[1] + half * (dy * forward + dx * across);
      return `${x.toFixed(1)} ${y.toFixed(1)}`;
    };
  });
  const [start, end] = [marks[0], marks[marks.length - 1]];
  if (!start || !end) return "";
  const there = marks.map((mark) => mark(1)).join(" ");
  const back = marks.map((mark) => mark(-1)).reverse();
  const endCap = `C${end(0.9, 1.1)} ${end(-0.6, 1.1)} ${end(-1)}`;
  const startCap = `C${start(-0.9, -1.1)} ${start(0.6, -1.1)} ${start(1)}`;
  return `M${there}${endCap}L${back.join(" ")}${startCap}Z`;
}
