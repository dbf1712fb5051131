import { defineTexts } from "../../../kit/i18n";
import { en } from "./texts/en";
import { ja } from "./texts/ja";
import { zh } from "./texts/zh";

export const t = defineTexts("yixing.table", { en, zh, ja });
