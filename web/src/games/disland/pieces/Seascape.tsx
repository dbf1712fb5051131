const ROWS = [
  [160, 190],
  [145, 175, 205],
  [130, 160, 190, 220],
  [145, 175, 205],
];

const PAWNS = [
  [160, 89, "var(--di-blow)"],
  [190, 89, "var(--di-pawn)"],
  [175, 79, "var(--di-picked)"],
] as const;

/** The island at dusk, with its last cells going under. It fills and crops to its box. */
export function Seascape() {
  return (
    <svg
      class="disland-seascape"
      viewBox="0 0 350 140"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <linearGradient id="disland-dusk" x2="0" y2="1">
        <stop stop-color="var(--di-sky)" />
        <stop offset=".26" stop-color="var(--di-rose)" />
        <stop offset=".46" stop-color="var(--di-sunset)" />
        <stop offset=".46" stop-color="var(--di-horizon)" />
        <stop offset="1" stop-color="var(--di-depths)" />
      </linearGradient>
      <path d="M0 0h350v140H0z" fill="url(#disland-dusk)" />
      <path d="M62 64.4a23 23 0 1 1 44 0z" fill="var(--di-sun)" />
      <g fill="none" stroke-linecap="round" stroke-width="2">
        <path
          d="M64 69h40M71 75h28M68 82h16m6 0h7M77 90h14M81 99h6"
          stroke="var(--di-sunlight)"
          opacity=".8"
        />
        <path
          d="M30 43h44M44 48h18M250 36h50M274 42h44"
          stroke="var(--di-wound)"
          opacity=".4"
          stroke-width="3"
        />
        <path
          d="M116 30q4-4 7 1 3-5 7-2M136 21q3-3 5 1 2-4 5-2"
          stroke="var(--di-night)"
          stroke-width="1.2"
        />
        <path d="M22 104h22M40 122h30M280 82h26M296 112h24M250 128h20" stroke="var(--di-foam)" opacity=".3" />
      </g>
      <ellipse cx="175" cy="96" rx="84" ry="31" fill="var(--di-shallows)" opacity=".25" />
      <path
        d="M235 95l14 4v7l-14 4-14-4v-7zM115 95l14 4v7l-14 4-14-4v-7z"
        fill="var(--di-sand-deep)"
        opacity=".3"
      />
      {ROWS.map((row, y) =>
        row.map((x) => (
          <g key={`${x},${y}`} transform={`translate(${x} ${69 + y * 11})`}>
            <path d="M-14.5 3v6l14.5 4 14.5-4V3z" fill="var(--di-cliff)" />
            <path
              d="M0-7l14.5 3.5v7L0 7l-14.5-3.5v-7z"
              fill={
                x === 205 && y === 3
                  ? "var(--di-sinking-light)"
                  : y < 2
                    ? "var(--di-grass)"
                    : "var(--di-sand-deep)"
              }
            />
          </g>
        )),
      )}
      <path d="M204 80q7-18 2-38l2-1q8 19 1 40z" fill="var(--di-outline)" />
      <path
        d="M207 42q-13-6-22 7 11-6 22-7-7-14-21-9 13 1 21 9 2-15 15-14-10 5-15 14 15-10 24 2-12-4-24-2 15 1 16 15-6-10-16-15"
        fill="var(--di-palm)"
      />
      {PAWNS.map(([x, y, fill]) => (
        <path
          key={fill}
          d={`M${x - 6} ${y + 3}q0-8 4-10.5a4 4 0 1 1 4 0q4 2.5 4 10.5q-6 3-12 0z`}
          fill={fill}
          stroke="var(--di-outline)"
        />
      ))}
    </svg>
  );
}
