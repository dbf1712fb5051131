import { useState } from "preact/hooks";
import { play } from "../../../kit/device/sound";
import { shake } from "../../../kit/ui/motion";
import { oneTapDiscard } from "../settings";
import { tileName } from "../tiles/names";
import type { HandTile, OnPick } from "./Hand";
import { SOUNDS } from "./sounds";
import { t } from "./texts";

interface Turn {
  prompt: string;
  legal: string[];
  banned: string[];
  discard(tile: string, element: Element): void;
}

/** What a tap on the hand does: lift, discard or refuse. A lift or a refusal ends with its prompt. */
export function useDiscarding({ prompt, legal, banned, discard }: Turn) {
  const [state, setState] = useState<{ prompt: string; lifted?: HandTile; refused?: string }>({ prompt });
  if (state.prompt !== prompt) setState({ prompt });
  const { lifted, refused } = state.prompt === prompt ? state : { lifted: undefined, refused: undefined };
  const playable = legal.flatMap((action) => action.match(/^discard (.+)/)?.[1] ?? []);

  const pick: OnPick = (picked, by, element) => {
    const again = picked.key === lifted?.key;
    if (playable.length === 0) return setState({ prompt, lifted: again ? undefined : picked });
    if (!playable.includes(picked.tile)) {
      play(SOUNDS.refusal);
      shake(element);
      return setState({ prompt, refused: picked.tile });
    }
    // A tap that just misses Win must not throw the win away.
    const atOnce = (by !== "touch" || oneTapDiscard.value) && !legal.includes("win");
    if (!again && !atOnce) return setState({ prompt, lifted: picked });
    setState({ prompt });
    play(SOUNDS.discard);
    discard(picked.tile, element);
  };

  const refusal =
    refused && t(banned.includes(refused) ? "refused_banned" : "refused_other", { tile: tileName(refused) });
  return { lifted, playable, refusal, pick };
}
