import type { ComponentType } from "preact";
import { language } from "../../../kit/i18n";
import { Article, type Section } from "../../../kit/rules/Article";
import { Steps, Table, Terms } from "../../../kit/rules/prose";
import { ACTIONS, EXTRA_MUTATIONS, MUTATIONS, WEAPONS } from "../pieces/kinds";
import { text as en } from "./en";
import { text as ja } from "./ja";
import { type Captioned, Cards, Chain, Hand, Overview, SharedDamage, Sinking } from "./pictures";
import type { RulesText } from "./text";
import { text as zh } from "./zh";
import "./pictures.css";

const pictured = (part: RulesText["idea"], Picture: ComponentType<Captioned>): Section => ({
  ...part,
  body: [<Picture key="picture" caption={part.caption} />, <Terms key="terms" entries={part.terms} />],
});

function sections({ turn, actions, end, weapons, mutations, ...text }: RulesText): Section[] {
  return [
    pictured(text.idea, Overview),
    pictured(text.setUp, Hand),
    { ...turn, body: <Steps entries={turn.steps} /> },
    { ...actions, body: <Cards cards={ACTIONS} texts={actions.cards} /> },
    pictured(text.alliances, Chain),
    { ...text.talk, body: <Terms entries={text.talk.terms} /> },
    pictured(text.damage, SharedDamage),
    pictured(text.sinking, Sinking),
    {
      ...end,
      body: [
        <Terms key="terms" entries={end.terms} />,
        <Table key="example" class="dr-reckoning" columns={end.columns} rows={end.rows} />,
      ],
      note: end.caption,
    },
    { ...weapons, body: <Cards cards={WEAPONS} texts={weapons.goals} /> },
    { ...mutations, body: <Cards cards={MUTATIONS} texts={mutations.effects} /> },
    { ...text.extra, body: <Cards cards={EXTRA_MUTATIONS} /> },
    { ...text.party, body: <Terms entries={text.party.terms} /> },
    { ...text.partyWeapons, body: <Cards party cards={WEAPONS} texts={text.partyWeapons.goals} /> },
  ];
}

export default function RulesPage() {
  const text = { en, ja, zh }[language.value];
  return <Article text={text} sections={sections(text)} />;
}
