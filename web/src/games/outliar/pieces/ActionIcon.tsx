import type { MoveLog } from "../wire.gen";

export type Verb = MoveLog["verb"];

/** A round's choices, in the order that they resolve. */
export const VERBS: Verb[] = ["detonate", "vote", "peek", "trade", "swap"];

const PATHS: Record<Verb, string> = {
  detonate:
    "M3 14.5a7 7 0 1 0 14 0 7 7 0 1 0-14 0M6.5 14.5A3.5 3.5 0 0 1 10 11M15 9.5l3-3M18 3.5V2M21 6.5h1.5M20.3 4.2l1.2-1.2",
  vote: "M7 13V3h10v10M9.7 8l1.8 1.8 3-3.6M3 13h18M4.5 13v8h15v-8M10 17h4",
  peek: "M2 13.5c5-8 15-8 20 0-5 8-15 8-20 0zM9 13.5a3 3 0 1 0 6 0 3 3 0 1 0-6 0M12 4.5v-2M6 6 5 4.3M18 6l1-1.7",
  trade: "M2.5 3h7v10h-7zM14.5 11h7v10h-7zM13 5h5v3m-2-1.5 2 2 2-2M11 19H6v-3m-2 1.5 2-2 2 2",
  swap: "M3 15h18v3H3zM4 21.5h16M8 3v8.5M5 8.5l3 3 3-3M16 11.5V3m-3 3 3-3 3 3",
};

export function ActionIcon({ verb }: { verb: Verb }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[verb]} />
    </svg>
  );
}
