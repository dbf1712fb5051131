import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { PromptSignals } from "../../../kit/prompts/usePrompt";
import { Words } from "../words";

/** What every part of the table needs to put a game's texts into words. */
export const Reading = createContext({ words: new Words({ name: "" }), names: [] as string[] });

/** The open prompt. Only the controls read it, so a tap draws nothing else. */
export const Asking = createContext<PromptSignals | null>(null);

export function useAsked() {
  const asked = useContext(Asking);
  if (!asked) throw new Error("a control is outside the table");
  return asked;
}
