import { useEffect, useRef, useState } from "preact/hooks";
import { cue } from "../../kit/device/cue";
import type { Recipe } from "../../kit/device/sound";
import { hasCompany, isAsked } from "../../kit/seats/presence";
import type { Snapshot } from "../../kit/wire/table.gen";
import { t } from "./texts";

const CHIME: Recipe = [
  { wave: "sine", frequency: 880, at: 0.1, duration: 0.3, gain: 0.18 },
  { wave: "sine", frequency: 1320, at: 0.22, duration: 0.5, gain: 0.15 },
];

/** Chimes and vibrates when a turn comes or a match starts, and returns the words for the tab's title. */
export function useTurnCue(table: Snapshot | null): string {
  const asked = table !== null && isAsked(table);
  const now = table && { match: table.match, prompt: asked ? table.prompt?.id : undefined };
  const last = useRef(now);
  const [startUnseen, setStartUnseen] = useState(false);

  useEffect(() => {
    const before = last.current;
    last.current = now;
    // Whoever has just opened the page is looking at it.
    if (!table || !before || table.seat === null) return;
    const started = table.match !== before.match;
    if (started) setStartUnseen(document.hidden);
    // Alone with bots the turn comes back every few seconds, which needs no bell.
    if (!(started || asked) || !(document.hidden || hasCompany(table))) return;
    cue(CHIME, [60, 60, 60]);
  }, [now?.match, now?.prompt]);

  useEffect(() => {
    const seen = () => document.hidden || setStartUnseen(false);
    document.addEventListener("visibilitychange", seen);
    return () => document.removeEventListener("visibilitychange", seen);
  }, []);

  if (asked) return t("yourTurn");
  return startUnseen ? t("begun") : "";
}
