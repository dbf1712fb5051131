import { useLayoutEffect, useRef } from "preact/hooks";
import { play, pluck, type Recipe } from "../../../kit/device/sound";
import { announce } from "../../../kit/ui/notices";
import type { Text } from "../../../kit/wire/plain.gen";
import type { Snapshot } from "../../../kit/wire/table.gen";
import { flatten, type Words } from "../words";

/** After a long absence or a jump in a replay, only the latest lines are news. */
const MOST_TOLD = 4;

const KNOCK: Recipe = [
  { wave: "noise", frequency: 1500, duration: 0.04, gain: 0.25 },
  { wave: "sine", frequency: 260, to: 170, duration: 0.08, gain: 0.2 },
];
const RATTLE: Recipe = [0, 0.06, 0.1, 0.18, 0.23, 0.33].map((at, index) => ({
  wave: "noise",
  frequency: 2200 + 500 * (index % 3),
  at,
  duration: 0.035,
  gain: 0.25,
}));
const ENDING = pluck([523, 659, 784, 1047], 0.11, 0.5);

const dealOf = ({ match, deal }: Snapshot) => `${match}/${deal?.number}`;

/** The lines that the log has gained since an earlier snapshot. */
export const linesSince = (before: Snapshot, now: Snapshot) =>
  (now.scene?.log ?? []).slice(dealOf(before) === dealOf(now) ? (before.scene?.log?.length ?? 0) : 0);

function soundOf(before: Snapshot, now: Snapshot) {
  if (now.deal?.seed) return before.deal?.seed || now.abandoned ? undefined : ENDING;
  if (dealOf(before) !== dealOf(now) || before.scene?.round !== now.scene?.round) return RATTLE;
  const moved = now.scene?.log ? linesSince(before, now).length > 0 : before.view !== now.view;
  return moved ? KNOCK : undefined;
}

/** Speaks each new line of the log and each new status once, and sounds the move. */
export function useNews(table: Snapshot, words: Words, names: string[]) {
  const last = useRef<Snapshot>();
  // Before the effects of the dock, so that a move is told ahead of the question that it leads to.
  useLayoutEffect(() => {
    const before = last.current;
    last.current = table;
    const spoken = (text: Text) => flatten(words.parts(text), names);
    const statusOf = (each?: Snapshot) => (each?.scene ? spoken(each.scene.status) : "");
    const lines = before ? linesSince(before, table).slice(-MOST_TOLD).map(spoken) : [];
    const status = statusOf(table);
    if (status !== statusOf(before) && !lines.includes(status)) lines.push(status);
    for (const line of lines) if (line) announce(line);
    const sound = before && soundOf(before, table);
    if (sound) play(sound);
  }, [table]);
}
