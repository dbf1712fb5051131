import type { Catalog } from "../../../kit/options/catalog";
import { loadHouseRules } from "../rules/catalog";

/** The house rules that bear on a score. A real table sees to its own length and order of play. */
export async function loadScoringRules(): Promise<Catalog> {
  const catalog = await loadHouseRules();
  const options = catalog.info.options.filter(
    ({ name, group }) => (group && group !== "play") || name === "preset" || name === "chow",
  );
  return { ...catalog, info: { ...catalog.info, options } };
}
