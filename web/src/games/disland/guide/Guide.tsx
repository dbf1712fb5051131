import { useEffect, useRef } from "preact/hooks";
import { HomeButton } from "../../../kit/links/HomeButton";
import { links, route } from "../../../kit/links/route";
import { Button, IconButton, LinkButton } from "../../../kit/ui/Button";
import type { Snapshot } from "../../../kit/wire/table.gen";
import { nameOf, textOf } from "../pieces/names";
import { hasGoal } from "../table/goals";
import type { Board } from "../wire.gen";
import { guideAt, markRead, progress } from "./progress";
import { t } from "./texts";
import { type Situation, type Tip, tipsFor } from "./tips";
import "./guide.css";

const factsOf = ({ board, me }: Situation) => ({
  turns: board.turns,
  weapon: nameOf(me.weapon),
  goal: hasGoal(me.weapon, board) ? t("goal", { text: textOf(me.weapon, board) }) : t("no_goal"),
  quota: me.progress?.quota ?? 0,
  dealt: me.progress?.dealt ?? 0,
  mutation: nameOf(me.mutation),
  effect: textOf(me.mutation, board),
});

/** A tip that was showing when its reader answered a prompt has been read. */
function useReadByAnswering(prompt: number | undefined, tip: Tip | undefined) {
  const last = useRef({ prompt, tip });
  useEffect(() => {
    const before = last.current;
    last.current = { prompt, tip };
    if (before.tip && before.prompt !== undefined && before.prompt !== prompt) markRead(before.tip);
  }, [prompt, tip]);
}

function Tips({ situation, prompt }: { situation: Situation; prompt?: number }) {
  const [tip, another] = tipsFor(situation).filter((each) => !progress.value.read.includes(each));
  useReadByAnswering(prompt, tip);
  if (!tip) return null;
  const facts = factsOf(situation);
  return (
    <aside class="dg-guide" data-keep-clear aria-label={t("guide")} data-tip={tip}>
      <p aria-live="polite">
        {t(tip, facts)} <b>{t(`${tip}.try`, facts)}</b>
      </p>
      <div>
        <IconButton icon="close" label={t("dismiss")} onClick={() => guideAt("")} />
        <Button class="dg-next" onClick={() => markRead(tip)}>
          {t(another ? "next" : "done")}
        </Button>
      </div>
    </aside>
  );
}

export const isGuided = () => progress.value.table === route.value.subject;

/** Where a guided game leads: to a whole one, since a rematch would be the same short lesson. */
export function Graduation() {
  return (
    <>
      <div class="after-match-note after-match-orders">
        <LinkButton variant="primary" icon="play" href={links.start("disland")}>
          {t("full_game")}
        </LinkButton>
      </div>
      <HomeButton />
    </>
  );
}

/** Explains each thing as it first comes up, at the table that the guided game opened. */
export function Guide({ table, board }: { table: Snapshot; board: Board }) {
  const me = board.players[table.seat ?? -1];
  if (!me || table.abandoned || !isGuided()) return null;
  return <Tips situation={{ board, me, legal: table.prompt?.legal ?? [] }} prompt={table.prompt?.id} />;
}
