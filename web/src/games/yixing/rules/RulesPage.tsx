import type { RulesProps } from "../../../kit/game";
import { language } from "../../../kit/i18n";
import { Article } from "../../../kit/rules/Article";
import { Pending } from "../../../kit/ui/Status";
import { useLoad } from "../../../kit/ui/useLoad";
import { loadHouseRules } from "./catalog";
import { text as en } from "./en";
import { figuresOf, houseOf } from "./house";
import { text as ja } from "./ja";
import { sections } from "./sections";
import { toolRules } from "./tool-rules";
import { text as zh } from "./zh";
import "./pictures.css";
import "./tables.css";

const TEXTS = { en, ja, zh };

export default function RulesPage({ given = toolRules.value ?? {} }: RulesProps) {
  const load = useLoad(loadHouseRules);
  const catalog = load.value;
  if (!catalog) return <Pending load={load} />;
  const house = houseOf(catalog.info.options, given);
  const text = TEXTS[language.value](figuresOf(house));
  return <Article text={text} sections={sections(text, { catalog, given, house })} />;
}
