import { defineTexts } from "../../kit/i18n";

export const refusals = defineTexts("outliar.refusals", {
  en: {
    own_colour_first: "You hold your own colour, so you must give that first.",
  },
  zh: {
    own_colour_first: "手里有自己颜色的牌时，必须先给出它。",
  },
  ja: {
    own_colour_first: "自分の色のカードがあるときは、それを先に渡します。",
  },
});
