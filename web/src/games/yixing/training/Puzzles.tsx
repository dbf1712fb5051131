import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hasAddress } from "../../../kit/links/address";
import { refusedWith } from "../../../kit/transport/transport";
import { Button, IconButton, LinkButton } from "../../../kit/ui/Button";
import { Pending, Status } from "../../../kit/ui/Status";
import type { Puzzle } from "../wire.gen";
import { Counting } from "./Counting";
import type { Deck } from "./deck";
import { Exercise } from "./Exercise";
import { Grade } from "./Grade";
import { practiceLink, TRAINING } from "./links";
import { PracticeTable } from "./PracticeTable";
import { PuzzleLink } from "./PuzzleLink";
import { t } from "./texts";
import { Verdict } from "./Verdict";

interface PuzzlesProps {
  deck: Deck;
  /** Stands in for the theme, which would give too much away. */
  title?(): string;
  back: string;
  toolbar: ComponentChildren;
}

const MorePuzzles = () => (
  <LinkButton variant="primary" href={practiceLink({ set: "mixed" })}>
    {t("more")}
  </LinkButton>
);

function question({ theme, legal }: Puzzle) {
  if (theme === "waits" || theme === "flowers") return t(`ask_${theme}`);
  if (legal.includes("pass")) return t("ask_claim");
  return t(legal.every((action) => action.startsWith("discard")) ? "ask_discard" : "ask_move");
}

function Asked({ deck, puzzle, title, back, toolbar }: PuzzlesProps & { puzzle: Puzzle }) {
  const { given } = deck.card();
  const [sheet, setSheet] = useState<"verdict" | "link" | undefined>("verdict");
  // Only the first answer counts. After it, any move can be tried to see what the coach says.
  const [tried, setTried] = useState(given);
  const heading = [
    title?.() ?? t(`theme_${puzzle.theme}`),
    (deck.size ?? 0) > 1 && `${deck.at.value + 1}/${deck.size}`,
  ]
    .filter(Boolean)
    .join(" ");
  const onward =
    deck.size === 1 && back === TRAINING ? (
      <MorePuzzles />
    ) : (
      <Button variant="primary" onClick={deck.next}>
        {t("next")}
      </Button>
    );
  function answer(answers: string[]) {
    setSheet("verdict");
    setTried(answers);
    deck.answer(answers);
  }
  const words = given ? (
    <Button aria-haspopup="dialog" onClick={() => setSheet("verdict")}>
      {t("see_answer")}
    </Button>
  ) : (
    <p>
      <b>{question(puzzle)}</b> <Grade grade={puzzle.grade} />{" "}
      {Object.keys(puzzle.options).length > 0 && <small class="field-badge">{t("house_rules")}</small>}
    </p>
  );
  const share = hasAddress && (
    <IconButton icon="share" label={t("share")} aria-haspopup="dialog" onClick={() => setSheet("link")} />
  );
  return (
    <Exercise
      back={back}
      words={words}
      aside={
        <>
          {given && onward}
          {share}
        </>
      }
    >
      {puzzle.critiques ? (
        <PracticeTable
          view={puzzle.view}
          options={puzzle.options}
          prompt={{ id: 1, legal: puzzle.legal }}
          taught={given && puzzle.critiques.find(({ cost }) => cost === 0)?.chosen.action}
          heading={heading}
          toolbar={toolbar}
          act={async (action) => {
            answer([action]);
            return false;
          }}
        />
      ) : (
        <Counting puzzle={puzzle} heading={heading} toolbar={toolbar} given={given} onAnswer={answer} />
      )}
      {tried && sheet === "verdict" && (
        <Verdict puzzle={puzzle} given={tried} onward={onward} onClose={() => setSheet(undefined)} />
      )}
      {sheet === "link" && <PuzzleLink id={puzzle.id} onClose={() => setSheet(undefined)} />}
    </Exercise>
  );
}

/** What stands where a puzzle would: the wait for it, why there is none, or how the run went. */
function Between({ deck, back }: PuzzlesProps) {
  const { puzzle, error } = deck.card();
  if (deck.at.value === deck.size) {
    const { right, asked } = deck.score.value;
    return (
      <Status title={asked ? t("score", { right, asked }) : t("nothing_due")}>
        <LinkButton href={back}>{t(back === TRAINING ? "to_training" : "to_review")}</LinkButton>
        <MorePuzzles />
      </Status>
    );
  }
  if (puzzle === null && deck.size)
    return (
      <Status title={t("unreadable")}>
        <Button onClick={deck.next}>{t("next")}</Button>
      </Status>
    );
  if (puzzle === null || refusedWith(error, "bad_question"))
    return (
      <Status title={t(error ? "unreadable" : "none_of_theme")} hint={error ? t("cut_short") : undefined}>
        <MorePuzzles />
      </Status>
    );
  return <Pending load={{ error, retry: deck.fill }} />;
}

/** A run of puzzles, one after another. */
export function Puzzles(props: PuzzlesProps) {
  const { deck, back } = props;
  useEffect(deck.fill, []);
  const { puzzle } = deck.card();
  if (puzzle) return <Asked key={deck.at.value} {...props} puzzle={puzzle} />;
  return (
    <Exercise back={back} words={<h1>{props.title?.() ?? t("puzzles")}</h1>}>
      <main class="yg-between">
        <Between {...props} />
      </main>
    </Exercise>
  );
}
