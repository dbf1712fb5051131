import type { Narrator } from "../../kit/game";
import { t } from "./texts";
import type { Timeline } from "./timeline";

/** What a step was, as far as its viewer could know. */
export function captionOf(
  { positions }: Timeline,
  index: number,
  names: string[],
  narrator: Narrator,
): string {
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
