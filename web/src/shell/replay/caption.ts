import type { Narrator } from "../../kit/game";
import { attributed } from "../../kit/talk/attributed";
import { linesOf } from "../../kit/talk/lines";
import { t } from "./texts";
import { saidBefore, seatsOf, type Timeline } from "./timeline";

/** What a step was, as far as its viewer could know. */
function stepOf({ positions }: Timeline, index: number, names: string[], narrator: Narrator): string {
  const position = positions[index];
  const before = positions[index - 1];
  if (!position || !before) return t("dealt");
  const name = names[position.seat ?? -1] ?? "";
  if (position.handover) return t(position.handover, { name });
  const scenes = { before: before.scene.scene, after: position.scene.scene };
  const told = narrator.events(position.events ?? [], position.scene.view, names, scenes);
  const chose = position.action && t("chose", { name, action: narrator.action(position.action, names) });
  const words = told || chose || t("unseen");
  return position.by ? t(position.by, { name, words }) : words;
}

/** A step, and then what was said after it. */
export function captionOf(timeline: Timeline, index: number, names: string[], narrator: Narrator): string {
  const { positions, record, seat } = timeline;
  const reader = { names, me: seat ?? null };
  const said = linesOf(positions[index]?.scene.talk?.said ?? [], seatsOf(record), record.deals[0]?.hash)
    .slice(saidBefore(timeline, index))
    .map((line) => attributed(line, narrator.statement?.(line, reader) ?? line.statement, reader));
  return [stepOf(timeline, index, names, narrator), ...said].join(" · ");
}
