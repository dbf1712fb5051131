import { type Catalog, loadCatalog } from "../../../kit/options/catalog";
import { optionSource } from "../options";

let known: Catalog | undefined;

/** Fetched once, so that a tool's rules page outlasts the network. */
export async function loadHouseRules(): Promise<Catalog> {
  known ??= await loadCatalog(optionSource);
  return known;
}
