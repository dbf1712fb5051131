import { computed } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { PromptSignals } from "../../../kit/prompts/usePrompt";
import { hasCompany, isAsked } from "../../../kit/seats/presence";
import type { Snapshot } from "../../../kit/wire/table.gen";
import { keptIn } from "../settings";
import type { Board } from "../wire.gen";
import { gameKey } from "./scene";

export type Keepable = keyof typeof keptIn;

const ANSWERS = { mutate: "pass", part: "keep" };

/** In milliseconds. Among people it is as long as a thought, so that speed gives nothing away. */
const delay = (table: Snapshot) =>
  hasCompany(table) ? 900 + Math.random() * 1700 : 300 + Math.random() * 300;

function keepingOf({ table, legal }: PromptSignals) {
  const game = computed(() => `${gameKey(table.value)}/${table.value.seat}`);
  const isOn = (ask: Keepable) => keptIn[ask].value === game.value;
  return {
    /** The open question, if it is about to answer itself. */
    due: computed(() => {
      const { ask } = table.value.view as Board;
      return (ask === "mutate" || ask === "part") && legal.value.includes(ANSWERS[ask]) && isOn(ask)
        ? ask
        : null;
    }),
    isOn,
    set(ask: Keepable, on: boolean) {
      keptIn[ask].value = on ? game.peek() : "";
    },
  };
}

export type Keeping = ReturnType<typeof keepingOf>;

/** The two standing answers: keep my mutation card, and keep my alliances. */
export function useKeeping(table: Snapshot, asking: PromptSignals): Keeping {
  const [keeping] = useState(() => keepingOf(asking));
  const due = keeping.due.value;
  const asked = isAsked(table);

  useEffect(() => {
    if (!due || !asked) return;
    const timer = setTimeout(() => asking.answer(ANSWERS[due]), delay(table));
    return () => clearTimeout(timer);
  }, [due, asked, asking.prompt.value]);

  return keeping;
}
