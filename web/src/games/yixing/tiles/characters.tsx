import type { Box } from "./brush";
import { CENTRE, MYRIAD, NUMERALS, PROSPERITY, WINDS } from "./glyphs";
import { Ink } from "./Ink";
import { GREEN, NAVY, RED } from "./palette";

const WHOLE_FACE: Box = [12, 18, 76, 94];

export const characterFaces = () =>
  NUMERALS.map((numeral) => (
    <>
      <Ink strokes={numeral} colour={NAVY} box={[17, 11, 66, 40]} />
      <Ink strokes={MYRIAD} colour={RED} box={[14, 61, 72, 60]} />
    </>
  ));

export const honourFaces = () => [
  ...WINDS.map((wind) => <Ink key={wind} strokes={wind} colour={NAVY} box={WHOLE_FACE} />),
  <g key="frame" fill="none" stroke={NAVY} stroke-linejoin="round">
    <rect x="17" y="17" width="66" height="96" rx="4" stroke-width="6" />
    <path d="M35 27h30q0 8 8 8v60q-8 0-8 8H35q0-8-8-8V35q8 0 8-8Z" stroke-width="3.5" />
  </g>,
  <Ink key="green" strokes={PROSPERITY} colour={GREEN} box={[9, 18, 82, 92]} />,
  <Ink key="red" strokes={CENTRE} colour={RED} box={[15, 15, 70, 102]} />,
];
