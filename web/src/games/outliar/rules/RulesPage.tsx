import { language } from "../../../kit/i18n";
import { Article, type Section } from "../../../kit/rules/Article";
import { Steps, Table, Terms } from "../../../kit/rules/prose";
import { text as en } from "./en";
import { text as ja } from "./ja";
import { Actions, Pack, WhoSeesWhom, WorkedVote } from "./pictures";
import type { RulesText } from "./text";
import { text as zh } from "./zh";
import "./pictures.css";

function sections({ twist, setUp, round, ownColour, votes, points, questions, pack }: RulesText): Section[] {
  return [
    {
      ...twist,
      body: [<WhoSeesWhom key="picture" {...twist} />, <Terms key="goals" entries={twist.goals} />],
    },
    { ...setUp, body: <Steps entries={setUp.steps} /> },
    { ...round, body: [<Actions key="actions" {...round} />, <Terms key="more" entries={round.more} />] },
    { ...ownColour, body: <Terms entries={ownColour.kinds} /> },
    { ...votes, body: [<WorkedVote key="picture" {...votes} />, <Terms key="ends" entries={votes.kinds} />] },
    { ...points, body: <Table columns={points.columns} rows={points.rows} /> },
    { ...questions, body: <Terms entries={questions.kinds} /> },
    { ...pack, body: <Pack {...pack} /> },
  ];
}

export default function RulesPage() {
  const text = { en, ja, zh }[language.value];
  return <Article text={text} sections={sections(text)} />;
}
