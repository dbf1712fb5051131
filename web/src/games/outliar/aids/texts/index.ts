import { defineTexts } from "../../../../kit/i18n";
import { en } from "./en";
import { ja } from "./ja";
import { zh } from "./zh";

export const t = defineTexts("outliar.aids", { en, zh, ja });
