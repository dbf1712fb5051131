import type { Reaction } from "../../kit/wire/game.gen";
import "./picture.css";

/** A path on a 48-unit square, after the name of its paint. */
type Stroke = [paint: "skin" | "ink" | "line" | "paper" | "red" | "water" | "jade" | "blush", path: string];

const HEAD: Stroke = ["skin", "M4 25a20 19.5 0 1 0 40 0 20 19.5 0 1 0-40 0"];
const CHEEKS: Stroke = ["blush", "M7 28a4 3 0 1 0 8 0 4 3 0 1 0-8 0m26 0a4 3 0 1 0 8 0 4 3 0 1 0-8 0"];

const PICTURES: Record<Reaction, Stroke[]> = {
  praise: [
    [
      "skin",
      "M14 24q7-5 8-17c1-5 9-4 8 4l-1 8h10c5 0 5 6 1 6.5 4 1 3 6-1 6.5 3 1 2 6-2 6 2 2 0 6-3 6H22l-8-3z",
    ],
    ["line", "M40 25.5h-7m6 6.5h-6m4 6h-5M15 8l-3-3m1 9H8m29-5 3-3"],
    ["red", "M5 22h10v22H5z"],
  ],
  joy: [
    HEAD,
    CHEEKS,
    ["line", "M12 21q4-7 8 0m8 0q4-7 8 0"],
    ["ink", "M14 27h20c0 17-20 17-20 0"],
    ["red", "M18 37q6-6 12 0-6 5-12 0"],
  ],
  wow: [
    HEAD,
    ["paper", "M11 22a5.5 6 0 1 0 11 0 5.5 6 0 1 0-11 0m15 0a5.5 6 0 1 0 11 0 5.5 6 0 1 0-11 0"],
    [
      "ink",
      "M16 22a1 1.5 0 1 0 2 0 1 1.5 0 1 0-2 0m14 0a1 1.5 0 1 0 2 0 1 1.5 0 1 0-2 0M20 35.5a4 5 0 1 0 8 0 4 5 0 1 0-8 0",
    ],
    ["line", "M14 13q3-3 6-2m14 2q-3-3-6-2"],
  ],
  sweat: [
    HEAD,
    ["line", "m11 19 7-3m16 3-7-3m-11 7v2.5m13-2.5v2.5"],
    ["paper", "M16 31h14a3.5 3.5 0 0 1 0 7H16a3.5 3.5 0 0 1 0-7m3.5 0v7m7-7v7"],
    ["water", "M39 3c-14 19 14 19 0 0"],
  ],
  tears: [
    HEAD,
    ["water", "M11 23h6l-1 20q-4 4-8 0zm26 0h-6l1 20q4 4 8 0z"],
    ["line", "M10 22q4 3 9 0m10 0q5 3 9 0M12 16l7-3m17 3-7-3"],
    ["ink", "M19.5 37c0-11 9-11 9 0z"],
  ],
  tea: [
    ["red", "M5 39h38q-3 6-11 6H16q-8 0-11-6"],
    ["paper", "M7 22c0 12 6 16 10 19h14c4-3 10-7 10-19z"],
    ["jade", "M7 22a17 4 0 1 0 34 0 17 4 0 1 0-34 0m12 15q0-7 10-7 0 7-10 7"],
    ["line", "M16 14c-4-4 4-5 0-9m8 8c-4-4 4-6 0-10m8 11c-4-4 4-5 0-9"],
  ],
};

export const REACTIONS = Object.keys(PICTURES) as Reaction[];

/** A reaction's drawing. It is decoration, so name it nearby. */
export function Picture({ reaction }: { reaction: Reaction }) {
  return (
    <svg class="reaction-picture" viewBox="0 0 48 48" aria-hidden="true">
      {PICTURES[reaction].map(([paint, path]) => (
        <path key={path} data-paint={paint} d={path} />
      ))}
    </svg>
  );
}
