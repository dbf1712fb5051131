import type { ToolProps } from "../../../kit/game";
import { wordIn } from "../../../kit/links/route";
import { Pending } from "../../../kit/ui/Status";
import { useLoad } from "../../../kit/ui/useLoad";
import { deckOf } from "./deck";
import { Exercise } from "./Exercise";
import { playingOn, retrying } from "./from-replay";
import { TRAINING } from "./links";
import { PlayOn } from "./PlayOn";
import { Puzzles } from "./Puzzles";
import { daily, due, endlessDeck, listed, retried, today } from "./sources";
import { t } from "./texts";
import { THEMES } from "./themes";

/** The puzzles that a link asks for. Whatever it does not know gets puzzles of every theme. */
async function deckFor({ query, own }: ToolProps) {
  const word = (name: string) => wordIn(query.get(name) ?? "");
  const review = retrying.peek();
  if (word("puzzle")) return { deck: deckOf(listed([word("puzzle")])) };
  if (word("set") === "daily") return { deck: deckOf(daily(today())), title: () => t("daily") };
  if (word("set") === "due") return { deck: deckOf(due()), title: () => t("mistakes") };
  if (word("set") === "review" && review)
    return { deck: deckOf(retried(review)), title: () => t("again"), back: review.back };
  const theme = THEMES.find((each) => each === word("theme"));
  return { deck: endlessDeck(theme, await own.rules()) };
}

function Chosen(props: ToolProps) {
  const load = useLoad(() => deckFor(props));
  if (load.value) return <Puzzles back={TRAINING} {...load.value} toolbar={props.toolbar} />;
  return (
    <Exercise back={TRAINING} words={null}>
      <Pending load={load} />
    </Exercise>
  );
}

export function Practice(props: ToolProps) {
  const begun = props.query.get("set") === "hand" && playingOn.value;
  return begun ? <PlayOn begun={begun} toolbar={props.toolbar} /> : <Chosen {...props} />;
}
