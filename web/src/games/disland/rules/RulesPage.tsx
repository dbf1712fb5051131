import { Terms } from "../../../rules/prose";
import { ACTIONS } from "../pieces/kinds";
import { nameOf, textOf } from "../pieces/names";

export default function RulesPage() {
  return <Terms entries={ACTIONS.map((card) => [nameOf(card), textOf(card)])} />;
}
