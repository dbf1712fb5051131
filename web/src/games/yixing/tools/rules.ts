import { type Catalog, loadCatalog } from "../../../kit/options/catalog";

/** The house rules that bear on a score. A real table sees to its own length and order of play. */
export async function loadScoringRules(): Promise<Catalog> {
  const catalog = await loadCatalog({ name: "yixing", loadOptionTexts: () => import("../option-texts") });
  const options = catalog.info.options.filter(({ name, group }) =>
    group ? group !== "play" : name === "preset",
  );
  return { ...catalog, info: { ...catalog.info, options } };
}
