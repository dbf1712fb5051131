import type { ComponentChildren } from "preact";
import { FaceShapes } from "../../../kit/seats/Face";
import type { Mood } from "../../../kit/seats/faces";
import type { Point } from "./hexes";
import type { Spot } from "./layout";
import "./styles/piece.css";

/** A piece's radius in its own drawing, and in all that is pinned to it. */
export const UNIT = 22;

/** How a piece takes what has just happened. */
export interface Pose {
  mood: Mood;
  motion?: "lunge" | "reel" | "hop" | "fall" | "drown" | "arrive";
  /** The seat that it lunges at. */
  aim?: number;
}

/** The style of something that travels between `spot` and `other`. */
export const wayTo = (spot: Spot, other: Point = spot) => ({
  "--way-x": `${((other.x - spot.x) * UNIT) / spot.radius}px`,
  "--way-y": `${((other.y - spot.y) * UNIT) / spot.radius}px`,
});

/** The transform that puts a drawing in a piece's units at `at`. */
export const placed = (at: Point, radius: number) => ({
  transform: `translate(${at.x}px, ${at.y}px) scale(${radius / UNIT})`,
});

interface PieceProps extends Partial<Omit<Pose, "aim">> {
  seat: number;
  spot: Spot;
  /** Where it lunges. */
  target?: Point;
  /** A new number plays the motion again. */
  take?: number;
  mine?: boolean;
  /** What it wears. */
  children?: ComponentChildren;
}

export function Piece({ seat, spot, mood, motion, target, take, mine, children }: PieceProps) {
  return (
    <g class="di-piece" data-piece={seat} data-mine={mine} data-mood={mood} style={placed(spot, spot.radius)}>
      {mine ? <circle class="di-halo" r="26" /> : <ellipse class="di-shadow" cy="17" rx="19" ry="8" />}
      <g key={motion && take} class="di-body" data-motion={motion} style={wayTo(spot, target)}>
        <g transform="translate(-24 -26)" data-keep-clear>
          <FaceShapes seat={seat} mood={mood} />
        </g>
        {children}
      </g>
    </g>
  );
}
