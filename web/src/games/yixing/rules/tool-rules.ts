import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Values } from "../../../kit/options/values";

/** The house rules of the tool that is open, for its rules page. */
export const toolRules = signal<Values | undefined>(undefined);

export function useToolRules(options: Values) {
  useEffect(() => {
    toolRules.value = options;
    return () => {
      toolRules.value = undefined;
    };
  }, [options]);
}
