import { useSignal } from "@preact/signals";
import type { Texts } from "../i18n";
import { explain } from "../i18n/errors";
import { toast } from "./notices";

/** Runs one thing at a time, so that a double tap does it once, and shows why it failed. */
export function useTask(refusals?: Texts): [busy: boolean, run: (task: () => Promise<unknown>) => void] {
  const busy = useSignal(false);
  const run = async (task: () => Promise<unknown>) => {
    if (busy.peek()) return;
    busy.value = true;
    try {
      await task();
    } catch (error) {
      toast(...explain(error, refusals));
    }
    busy.value = false;
  };
  return [busy.value, run];
}
