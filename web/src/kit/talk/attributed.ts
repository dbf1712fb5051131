import type { Line } from "./lines";
import { t } from "./texts";
import type { Reader } from "./vocabulary";

/** A line after its speaker's name, for a screen reader or a caption. */
export const attributed = (line: Line, words: string, { names }: Reader) =>
  t(line.channel ? "whispers" : "says", { name: names[line.seat] ?? "", words });
