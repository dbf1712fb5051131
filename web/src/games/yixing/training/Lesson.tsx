import { useEffect, useState } from "preact/hooks";
import { useDraft } from "../../../kit/device/drafts";
import { isListOf, isRecord } from "../../../kit/device/storage";
import type { ToolProps } from "../../../kit/game";
import { links, wordIn } from "../../../kit/links/route";
import { Button, LinkButton } from "../../../kit/ui/Button";
import { toast } from "../../../kit/ui/notices";
import { Sheet } from "../../../kit/ui/Sheet";
import { Pending } from "../../../kit/ui/Status";
import { TileRun } from "../table/pieces/Tiles";
import { tilesOf } from "../tiles/notation";
import type { Move } from "../wire.gen";
import { Exercise } from "./Exercise";
import { t } from "./lesson-texts";
import { lessonLink, TRAINING } from "./links";
import { PracticeTable } from "./PracticeTable";
import { lessonsTaken } from "./taken";
import { usePractice } from "./usePractice";

/** The words before each lesson, and for each of its moves, in the order that Go teaches them. */
const LESSONS = {
  first: {
    intro: ["first_tiles", "first_sets", "first_goal"],
    steps: ["first_1", "first_2", "first_3", "first_4", "first_5", "first_6", "first_7"],
  },
  yixing: {
    intro: ["yixing_flowers", "yixing_sources", "yixing_minimum"],
    steps: ["yixing_1", "yixing_2", "yixing_3"],
  },
} as const;

/** A text in which "[123m]" is drawn as tiles. */
function WithTiles({ text }: { text: string }) {
  return (
    <p>
      {text
        .split(/\[(\w+)\]/)
        .map((part, at) => (at % 2 ? <TileRun key={at} tiles={tilesOf(part)} /> : part))}
    </p>
  );
}

const isMoves = (value: unknown): value is Move[] => isListOf(value, isRecord);

/** An arranged hand on the real table, in which each move is explained and pointed at. */
export function Lesson({ query, toolbar }: ToolProps) {
  const name = wordIn(query.get("name") ?? "") === "yixing" ? "yixing" : "first";
  const [moves, setMoves] = useDraft<Move[]>(`yixing-lesson-${name}`, [], isMoves);
  const [introduced, setIntroduced] = useState(moves.some(({ seat }) => seat === 0));
  const { view, reply, prompt, act, onEvents, ...load } = usePractice({ lesson: name, moves }, setMoves);
  const won = Boolean(view?.result);
  useEffect(() => {
    if (won) lessonsTaken.value = [...new Set([...lessonsTaken.peek(), name])];
  }, [won]);

  async function follow(action: string) {
    if (action === reply?.taught) return act(action);
    toast(t("not_that"));
    return false;
  }
  const step = reply && LESSONS[name].steps[reply.step];
  const begin = () => setIntroduced(true);
  const onward = (
    <>
      {name === "first" && <LinkButton href={lessonLink("yixing")}>{t("yixing")}</LinkButton>}
      <LinkButton variant="primary" icon="play" href={links.start("yixing")}>
        {t("real_game")}
      </LinkButton>
    </>
  );
  return (
    <Exercise
      back={TRAINING}
      words={
        <div class="yg-teaching">
          <WithTiles text={t(won ? `${name}_end` : (step ?? "others_play"))} />
        </div>
      }
    >
      {view ? (
        <PracticeTable
          {...{ view, prompt, onEvents, toolbar }}
          act={follow}
          heading={t(name)}
          taught={reply?.taught}
          afterDeal={onward}
        />
      ) : (
        <Pending load={load} />
      )}
      {!introduced && (
        <Sheet
          title={t(name)}
          onClose={begin}
          footer={
            <Button variant="primary" onClick={begin}>
              {t("begin")}
            </Button>
          }
        >
          <div class="stack yg-intro">
            {LESSONS[name].intro.map((key) => (
              <WithTiles key={key} text={t(key)} />
            ))}
          </div>
        </Sheet>
      )}
    </Exercise>
  );
}
