import type { Narrator } from "../../games/module";
import type { Film } from "./film";
import { t } from "./texts";

/** What a step was, as far as its viewer could know. */
export function captionOf({ shots }: Film, index: number, names: string[], narrator: Narrator): string {
  const shot = shots[index];
  const before = shots[index - 1];
  if (!shot || !before) return t("dealt");
  const name = names[shot.seat ?? -1] ?? "";
  if (shot.handover) return t(shot.handover, { name });
  const told = narrator.events(shot.events ?? [], shot.scene.view, names);
  const chose = shot.action && t("chose", { name, action: narrator.action(shot.action, names) });
  const words = told || chose || t("unseen");
  return shot.by ? t(shot.by, { name, words }) : words;
}
