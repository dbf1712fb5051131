import type { GameModule } from "../../kit/game";
import { Table } from "./table/Table";
import { t } from "./texts";
import { vocabularyOf } from "./vocabulary";
import { flatten, type Words } from "./words";

/** The table and the narrator of a game that has these words. A table may allow hints of a game that has none. */
export function plainModule(words: Words, coached: boolean): GameModule {
  const action = (played: string, names: string[]) => flatten(words.action(played), names);
  const vocabulary = vocabularyOf(words);
  return {
    Table: (props) => (
      <Table {...props} words={words} vocabulary={vocabulary} hint={coached ? props.hint : undefined} />
    ),
    narrator: {
      deal: (number) => t("deal", { number }),
      turn: (_, scene) => scene?.round ?? 0,
      events: (_events, _view, names, { before, after } = {}) =>
        (after?.log ?? [])
          .slice(before?.log?.length ?? 0)
          .map((line) => flatten(words.parts(line), names))
          .join(" · "),
      statement: vocabulary.statement,
      action,
    },
    // The page cannot tell which actions are secret.
    describeMissed: (played, names, discreet) =>
      discreet ? t("missedSecret") : t("missed", { action: action(played, names) }),
  };
}
