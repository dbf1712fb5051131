import type { GameEntry } from "../../kit/game";
import { defineTexts, type Texts } from "../../kit/i18n";
import type { Info } from "../../kit/wire/engine.gen";
import { Art } from "./Art";
import { Words } from "./words";

const t = defineTexts("plain.entry", {
  en: {
    range: "{{min}} to {{max}} players",
    exactly_one: "{{count}} player",
    exactly_other: "{{count}} players",
  },
  zh: { range: "{{min}}–{{max}} 人", exactly_other: "{{count}} 人" },
  ja: { range: "{{min}}〜{{max}}人", exactly_other: "{{count}}人" },
});

/** The entry of a game that has no screen of its own, made from what the server says of it. */
export function plainEntry(info: Info): GameEntry {
  const { name, min_seats: min, max_seats: max } = info;
  const words = new Words(info);
  const find = (key: string) => words.find(key);
  const texts: Texts = Object.assign((key: string) => words.say(key), { find });
  const card = {
    title: () => words.title(),
    tagline: () => words.say(info.words?.tagline),
    facts: () => (min === max ? t("exactly", { count: min }) : t("range", { min, max })),
  };
  return {
    name,
    t: Object.assign((key: keyof typeof card) => card[key](), { find }),
    Art: () => <Art info={info} />,
    bots: texts,
    levels: [...new Set([info.stand_in, ...info.bots])],
    loadOptionTexts: async () => ({ default: texts }),
    loadTable: async () => ({ default: (await import("./index")).plainModule(words, info.coached) }),
    loadStage: async () => ({ default: (await import("./stage/Stage")).plainStage(words) }),
    async loadRules() {
      const { RulesPage } = await import("./RulesPage");
      return { default: () => <RulesPage text={words.say(info.words?.rules)} /> };
    },
  };
}
