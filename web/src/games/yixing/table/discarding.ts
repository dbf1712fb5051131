import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { play } from "../../../kit/device/sound";
import type { PromptSignals } from "../../../kit/prompts/usePrompt";
import { slice } from "../../../kit/signals";
import { shake } from "../../../kit/ui/motion";
import { oneTapDiscard } from "../settings";
import { tileName } from "../tiles/names";
import type { Board } from "../wire.gen";
import { SOUNDS } from "./sounds";
import { t } from "./texts";

/** A tile of the hand. Its key is its kind and which copy it is, so it slides when the hand is sorted. */
export interface HandTile {
  tile: string;
  key: string;
}

/** What a tap on the hand does: lift, discard or refuse. A lift or a refusal ends with its prompt. */
export function discarding({ prompt, legal, answer }: PromptSignals, board: ReadonlySignal<Board>) {
  const turn = computed(() => ({
    prompt: prompt.value,
    tap: signal<{ lifted?: HandTile; refused?: string }>({}),
  }));
  const lifted = computed(() => turn.value.tap.value.lifted);
  /** The kinds that may be discarded: none out of turn. */
  const playable = slice(() => legal.value.flatMap((action) => action.match(/^discard (.+)/)?.[1] ?? []));
  /** Where the tile that the viewer last discarded was. */
  const tapped: { from?: DOMRect } = {};

  function pick(picked: HandTile, by: "touch" | "mouse" | "key", element: Element) {
    const { tap } = turn.value;
    const again = picked.key === lifted.value?.key;
    // A tap that just misses Win must not throw the win away.
    const atOnce = (by !== "touch" || oneTapDiscard.value) && !legal.value.includes("win");
    if (playable.value.length === 0) {
      tap.value = again ? {} : { lifted: picked };
    } else if (!playable.value.includes(picked.tile)) {
      play(SOUNDS.refusal);
      shake(element);
      tap.value = { refused: picked.tile };
    } else if (again || atOnce) {
      play(SOUNDS.discard);
      tapped.from = element.getBoundingClientRect();
      batch(() => {
        tap.value = {};
        answer(`discard ${picked.tile}`);
      });
    } else {
      tap.value = { lifted: picked };
    }
  }

  const refusal = computed(() => {
    const { refused } = turn.value.tap.value;
    return (
      refused &&
      t(board.value.banned.includes(refused) ? "refused_banned" : "refused_other", {
        tile: tileName(refused),
      })
    );
  });
  return { lifted, playable, refusal, tapped, pick };
}
