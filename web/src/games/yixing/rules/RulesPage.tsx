import { language } from "../../../kit/i18n";
import { Article } from "../../../kit/rules/Article";
import { text as en } from "./en";
import { text as ja } from "./ja";
import { sections } from "./sections";
import { text as zh } from "./zh";
import "./pictures.css";
import "./tables.css";

const TEXTS = { en, ja, zh };

export default function RulesPage() {
  const text = TEXTS[language.value];
  return <Article text={text} sections={sections(text)} />;
}
