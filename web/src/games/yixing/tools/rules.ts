import { type Catalog, loadCatalog } from "../../../options/catalog";
import { yixing } from "../entry";

/** The house rules that bear on a score. A real table sees to its own length and order of play. */
export async function loadScoringRules(): Promise<Catalog> {
  const catalog = await loadCatalog(yixing);
  const options = catalog.info.options.filter(({ name, group }) =>
    group ? group !== "play" : name === "preset",
  );
  return { ...catalog, info: { ...catalog.info, options } };
}
