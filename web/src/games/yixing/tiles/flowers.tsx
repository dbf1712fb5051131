import { FLOWER_NAMES } from "./glyphs";
import { Ink, Petals } from "./Ink";
import { GOLD, GREEN, NAVY, PINK, RED, WHITE } from "./palette";

const ROUND_PETAL = "M0 0-3-4.6a5.6 5.6 0 1 1 6 0Z";
const POINTED_PETAL = "M0 0C-10-6-7-13 0-18 7-13 10-6 0 0Z";
const LONG_PETAL = "M0 0C-5-17-3.5-24 0-24S5-17 0 0Z";

function Blossom(props: {
  at: string;
  size?: number;
  petal: string;
  count?: number;
  colour: string;
  heart: string;
}) {
  return (
    <g transform={`translate(${props.at}) scale(${props.size ?? 1})`}>
      <Petals count={props.count ?? 5} d={props.petal} colour={props.colour} />
      <circle r="4.2" fill={props.heart} />
    </g>
  );
}

const Peach = () => (
  <>
    <Ink
      colour={GREEN}
      strokes={`12 120 5, 42 106 4, 70 78 3.5, 82 42 3; 26 113 3, 19 99 9, 12 86 3;
        55 98 3, 70 111 10, 88 113 3; 80 52 3, 88 36 7, 88 20 3`}
    />
    <Blossom at="44 94" size={1.2} petal={POINTED_PETAL} colour={PINK} heart={RED} />
    <Blossom at="77 72" size={0.85} petal={POINTED_PETAL} colour={PINK} heart={RED} />
  </>
);

const Lotus = () => (
  <>
    <Ink colour={GREEN} strokes="58 100 3.5, 60 112 3.5, 58 122 3.5; 84 46 3, 89 84 3, 82 122 3" />
    <path fill={GREEN} d="M8 113c0-11 42-13 44-1l-19 1 15 6c-13 6-40 4-40-6Z" />
    <path fill={PINK} d="M84 22c-10 12-9 24 0 26 9-2 10-14 0-26Z" />
    <g transform="translate(57 102)">
      {[-72, 72, -36, 36, 0].map((angle) => (
        <path
          key={angle}
          transform={`rotate(${angle})`}
          fill={Math.abs(angle) === 36 ? RED : PINK}
          d="M0 0C-12-9-10-23 0-32 10-23 12-9 0 0Z"
        />
      ))}
    </g>
  </>
);

const MAPLE_LEAF =
  "M0-30Q7-20 5-11 12-20 23-20 21-9 13-3 21-4 28 2 19 8 10 6l5 9Q6 14 0 8-6 14-15 15l5-9Q-19 8-28 2-21-4-13-3-21-9-23-20-12-20-5-11-7-20 0-30Z";

const Maple = () => (
  <>
    <path d={MAPLE_LEAF} fill={GOLD} transform="translate(79 52) rotate(-20) scale(.5)" />
    <path d={MAPLE_LEAF} fill={RED} transform="translate(54 99) rotate(22) scale(1.1)" />
    <Ink colour={GOLD} strokes="61 82 3, 52 104 3, 39 121 3.5; 53 101 3, 71 91 3; 53 101 3, 46 83 3" />
  </>
);

const Snowflake = () => (
  <g stroke={NAVY} stroke-width="3.4" stroke-linecap="round" stroke-linejoin="round">
    <g transform="translate(60 95)">
      <Petals count={6} colour="none" d="M0 0v-26M-6-21l6 6 6-6" />
    </g>
    <g transform="translate(82 46)">
      <Petals count={6} colour="none" d="M0 0v-8" />
    </g>
    <g transform="translate(19 106)">
      <Petals count={6} colour="none" d="M0 0v-7" />
    </g>
  </g>
);

const Plum = () => (
  <>
    <Ink
      colour={NAVY}
      strokes="12 119 8, 26 111 7, 42 110 6.5 / 69 92 5 / 76 80 4.5, 85 48 3.5 / 80 38 3, 82 28 3;
        42 110 4.5, 64 118 3.5, 85 113 3; 29 111 4.5, 27 98 3.5, 19 88 3"
    />
    <Blossom at="52 92" size={1.2} petal={ROUND_PETAL} colour={RED} heart={WHITE} />
    <Blossom at="80 62" size={0.85} petal={ROUND_PETAL} colour={RED} heart={WHITE} />
    <circle cx="82" cy="29" r="5" fill={RED} />
    <circle cx="19" cy="86" r="5" fill={RED} />
    <circle cx="85" cy="113" r="5" fill={RED} />
  </>
);

const Orchid = () => (
  <>
    <Ink
      colour={GREEN}
      strokes={`52 121 3, 40 97 6, 24 85 5.5, 9 88 3; 55 121 3, 70 96 6, 84 60 5, 86 24 3;
        57 121 3, 75 104 6, 92 103 3; 50 121 3, 34 110 5.5, 15 112 3; 54 121 3, 53 104 3, 57 88 3`}
    />
    <Ink
      colour={RED}
      strokes="57 88 3, 47 82 6.5, 39 78 3; 57 88 3, 58 79 6.5, 62 72 3; 57 88 3, 66 86 6, 74 88 3"
    />
    <circle cx="57" cy="88" r="3.5" fill={GOLD} />
  </>
);

const Bamboo = () => (
  <>
    <Ink
      colour={GREEN}
      strokes={`78 120 9, 79 94 9; 79 84 8.5, 81 56 8.5; 81 46 8, 84 18 7.5;
        76 88 3, 64 80 3, 54 80 3; 54 80 3, 36 77 9, 12 83 3; 54 80 3, 38 94 10, 19 110 3; 54 80 3, 52 98 9, 43 119 3`}
    />
  </>
);

const Chrysanthemum = () => (
  <>
    <Ink
      colour={GREEN}
      strokes="58 100 3.5, 36 110 3.5, 18 122 3.5; 36 110 3, 32 95 12, 22 80 3; 32 112 3, 20 106 10, 9 106 3"
    />
    <g transform="translate(67 95)">
      <Petals count={16} d={LONG_PETAL} colour={GOLD} />
    </g>
    <Blossom at="67 95" size={0.55} count={10} petal={LONG_PETAL} colour={RED} heart={GOLD} />
  </>
);

const SEASONS = [Peach, Lotus, Maple, Snowflake];
const PLANTS = [Plum, Orchid, Bamboo, Chrysanthemum];

export const flowerFaces = () =>
  [...SEASONS, ...PLANTS].map((Motif, i) => (
    <>
      <Motif />
      <Ink strokes={FLOWER_NAMES[i] ?? ""} colour={i < SEASONS.length ? RED : NAVY} box={[11, 10, 56, 55]} />
    </>
  ));
