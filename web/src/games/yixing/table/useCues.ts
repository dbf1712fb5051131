import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { play, type Recipe } from "../../../kit/device/sound";
import type { TableProps } from "../../../kit/game";
import { announce } from "../../../kit/ui/notices";
import { useVoice } from "../voice/useVoice";
import type { Told } from "../wire.gen";
import type { Place } from "./places";
import { SOUNDS } from "./sounds";
import { t } from "./texts";
import { narrate } from "./words";

const CALL_MS = 1100;
/** A fast table tells a whole go-round at once. Only the end of it is sounded, this many seconds apart. */
const SOUNDED = 3;
const SOUND_STEP = 0.11;

/** A word shouted over a seat. */
export interface Call {
  id: number;
  seat: number;
  kind: Told["kind"];
  word: string;
}

function wordFor({ kind, by }: Told): string {
  if (kind === "chow" || kind === "pung" || kind === "kong" || kind === "decline") return t(`claim_${kind}`);
  if (kind === "flower" || kind === "drawn_hand") return t(`call_${kind}`);
  if (kind === "win") return t(by === "self" ? "claim_self" : "claim_win");
  return "";
}

function soundFor({ kind, seat }: Told, places: Place[]): Recipe[] {
  // The viewer's own discard sounded when it was tapped. A refused win is silent: neighbours would hear a ready hand.
  if (kind === "decline" || kind === "no_win" || (kind === "discard" && places[seat]?.mine)) return [];
  return [SOUNDS[kind === "flower" ? "draw" : kind]];
}

/** Turns told events into sounds, speech, announcements and the call-outs that it returns. */
export function useCues(
  onEvents: TableProps["onEvents"],
  places: ReadonlySignal<Place[]>,
): ReadonlySignal<Call[]> {
  const calls = useSignal<Call[]>([]);
  useVoice(onEvents);
  useEffect(() => {
    let lastId = 0;
    return onEvents((events) => {
      const told = events as Told[];
      const sounds = told.flatMap((event) => soundFor(event, places.peek())).slice(-SOUNDED);
      play(
        sounds.flatMap((sound, i) =>
          sound.map((voice) => ({ ...voice, at: (voice.at ?? 0) + i * SOUND_STEP })),
        ),
      );
      const spoken = told.map((event) => narrate(event, places.peek())).filter(Boolean);
      if (spoken.length) announce(spoken.join(" "));
      for (const event of told) {
        const call = { id: ++lastId, seat: event.seat, kind: event.kind, word: wordFor(event) };
        if (!call.word) continue;
        calls.value = [...calls.peek().filter(({ seat }) => seat !== call.seat), call];
        setTimeout(() => {
          calls.value = calls.peek().filter((other) => other !== call);
        }, CALL_MS);
      }
    });
  }, [onEvents]);
  return calls;
}
