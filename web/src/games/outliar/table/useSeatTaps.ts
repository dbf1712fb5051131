import type { ComponentChildren } from "preact";
import type { PromptSignals } from "../../../kit/prompts/usePrompt";
import { useSlice } from "../../../kit/signals";

/** What the seats need in order to be tapped, and to say who is away. */
export interface SeatControls {
  asked: PromptSignals;
  badge(seat: number): ComponentChildren;
  onLog(): void;
}

/** The props of each seat's button. It names the seat if the viewer may, and otherwise opens the log. */
export function useSeatTaps(asked: PromptSignals, onLog: () => void) {
  const targets = useSlice(() => asked.legal.value.filter((action) => action.startsWith("target")));
  return (seat: number) => {
    const lit = targets.includes(`target ${seat}`);
    return {
      "data-seat": seat,
      "data-lit": lit,
      onClick: lit ? () => asked.answer(`target ${seat}`) : onLog,
    };
  };
}
