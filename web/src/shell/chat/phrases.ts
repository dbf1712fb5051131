import { findGame } from "../../games";
import { defineTexts } from "../../kit/i18n";
import type { Line } from "../../kit/wire/table.gen";
import { t as chat } from "./texts";

const en = {
  hello: "Hello!",
  well_played: "Well played!",
  thanks: "Thank you",
  one_moment: "One moment",
  your_move: "Are you there?",
  so_close: "So close!",
  sorry: "Sorry!",
  one_more: "One more?",
};

const t = defineTexts("phrases", {
  en,
  zh: {
    hello: "大家好！",
    well_played: "打得漂亮！",
    thanks: "谢谢",
    one_moment: "稍等一下",
    your_move: "还在吗？",
    so_close: "就差一点！",
    sorry: "不好意思！",
    one_more: "再来一场？",
  },
  ja: {
    hello: "よろしく！",
    well_played: "お見事！",
    thanks: "ありがとう",
    one_moment: "ちょっと待って",
    your_move: "いますか？",
    so_close: "惜しい！",
    sorry: "ごめんなさい！",
    one_more: "もう一戦どう？",
  },
});

/** The keys of a game's quick phrases, its own first. */
export const phrasesOf = (game: string) => [
  ...new Set([...(findGame(game)?.phrases?.keys ?? []), ...Object.keys(en)]),
];

/** A line in the reader's language. A phrase that this page does not know shows as its key. */
export function wordsOf(
  { text = "", phrase, notice }: Pick<Line, "text" | "phrase" | "notice">,
  game: string,
): string {
  if (notice) return chat.find(`notice.${notice}`) ?? text;
  if (!phrase) return text;
  if (!phrasesOf(game).includes(phrase)) return phrase.replaceAll("_", " ");
  return findGame(game)?.phrases?.t.find(phrase) ?? t.find(phrase) ?? phrase;
}
