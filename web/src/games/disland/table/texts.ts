import { defineTexts } from "../../../kit/i18n";
import * as en from "./texts/en";
import * as ja from "./texts/ja";
import * as zh from "./texts/zh";

export const t = defineTexts("disland.table", { en: en.screen, zh: zh.screen, ja: ja.screen });

/** A sentence for each event, by its kind and then its cause or card. */
export const tell = defineTexts("disland.story", { en: en.story, zh: zh.story, ja: ja.story });
