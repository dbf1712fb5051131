import { Ink } from "./Ink";
import { GREEN, IVORY, NAVY, RED, WHITE } from "./palette";

const FAR_WING =
  "M64 38C58 28 50 22 42 22 28 23 15 32 6 44 15 39 22 37 29 37l-2 4q6-2 11 0l-1 4q5-1 8 2l4 9Z";
const NEAR_WING =
  "M70 50C80 54 88 61 89 70 90 84 85 99 76 111 78 101 78 93 76 86l-4 3q1-7-2-11l-4 2q0-6-3-8l-8-4Z";
const BODY_AND_TAIL = `M94 24 85 23C80 16 68 18 64 29 52 38 42 55 38 71 26 81 15 95 8 112
  18 101 28 92 39 87 35 99 33 111 34 123 38 107 43 92 49 78 63 70 77 55 81 40 84 36 86 32 86 29Z`;

/** A barn swallow rising from a sprig of bamboo: swept wings, red throat, forked tail. */
export function Swallow() {
  return (
    <>
      <Ink
        colour={GREEN}
        strokes="52 121 3, 51 106 8, 56 90 3; 52 121 3, 62 110 8, 70 98 3; 52 121 3, 70 120 8, 88 116 3"
      />
      <g fill={NAVY}>
        <path d={FAR_WING} />
        <path d={NEAR_WING} />
        <path d={BODY_AND_TAIL} />
      </g>
      <path fill={IVORY} d="M66 41C56 48 47 61 43 76 57 69 70 58 75 46Q69 46 66 41Z" />
      <path fill={RED} d="M86 29C79 30 72 31 69 37q3 6 11 6C82 38 86 34 86 29Z" />
      <circle cx="77" cy="25.5" r="2" fill={WHITE} />
    </>
  );
}
