import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { type Catalog, loadCatalog } from "../../../kit/options/catalog";
import type { Values } from "../../../kit/options/values";
import { optionSource } from "../options";

let known: Catalog | undefined;

/** Fetched once, so that a tool's rules page outlasts the network. */
export async function loadHouseRules(): Promise<Catalog> {
  known ??= await loadCatalog(optionSource);
  return known;
}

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
