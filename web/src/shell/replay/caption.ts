import type { Narrator } from "../../kit/game";
import { attributed } from "../../kit/talk/attributed";
import { linesOf } from "../../kit/talk/lines";
import { t } from "./texts";
import { saidBefore, seatsOf, type Timeline } from "./timeline";

/** What a step was, as far as its viewer could know. */
function stepOf({ frames }: Timeline, index: number, names: string[], narrator: Narrator): string {
  const frame = frames[index];
  const before = frames[index - 1];
  if (!frame || !before) return t("dealt");
  const name = names[frame.seat ?? -1] ?? "";
  if (frame.handover) return t(frame.handover, { name });
  const scenes = { before: before.position.scene, after: frame.position.scene };
  const told = narrator.events(frame.events ?? [], frame.position.view, names, scenes);
  const chose = frame.action && t("chose", { name, action: narrator.action(frame.action, names) });
  const words = told || chose || t("unseen");
  return frame.by ? t(frame.by, { name, words }) : words;
}

/** A step, and then what was said after it. */
export function captionOf(timeline: Timeline, index: number, names: string[], narrator: Narrator): string {
  const { frames, record, seat } = timeline;
  const reader = { names, me: seat ?? null };
  const said = linesOf(frames[index]?.position.talk?.said ?? [], seatsOf(record), record.deals[0]?.hash)
    .slice(saidBefore(timeline, index))
    .map((line) => attributed(line, narrator.statement?.(line, reader) ?? line.statement, reader));
  return [stepOf(timeline, index, names, narrator), ...said].join(" · ");
}
