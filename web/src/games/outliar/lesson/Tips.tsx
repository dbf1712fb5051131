import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { TableProps } from "../../../kit/game";
import { IconButton } from "../../../kit/ui/Button";
import { announce } from "../../../kit/ui/notices";
import { Table } from "../table/Table";
import { type Tip, tipsFor } from "./moments";
import { learn, learnt, twistKnown } from "./progress";
import { t } from "./tip-texts";
import "./tip.css";

/** `onSeen` is called once the card takes up room, which on a small screen it may never do. */
function TipCard({ tip, onSeen }: { tip: Tip; onSeen(): void }) {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(([entry]) => entry?.contentRect.height && onSeen());
    if (card.current) watcher.observe(card.current);
    return () => watcher.disconnect();
  }, [onSeen]);
  const turnOff = () => {
    twistKnown.value = true;
  };
  return (
    <aside ref={card} class="ol-tip ol-first-tip" aria-label={t("tip")} data-tip={tip} data-keep-clear>
      <p>{t(tip)}</p>
      <IconButton icon="close" label={t("off")} onClick={turnOff} />
    </aside>
  );
}

/** A tip that was seen is spoken, and counts as read once its prompt has gone. */
function useReading(tip: Tip | false | undefined, prompt?: number) {
  const reading = useMemo(() => {
    let seen = false;
    return {
      begin() {
        if (tip && !seen) announce(t(tip));
        seen = true;
      },
      end() {
        if (tip && seen) learn(tip);
      },
    };
  }, [tip, prompt]);
  useEffect(() => reading.end, [reading]);
  return reading.begin;
}

/** The table, with a tip for each thing that a newcomer meets for the first time. */
export function TableWithTips(props: TableProps) {
  const { table, replaying } = props;
  const tip = !replaying && !twistKnown.value && tipsFor(table).find((each) => !learnt.value.includes(each));
  const onSeen = useReading(tip, table.prompt?.id);
  return (
    <div class={tip ? "ol-tipped" : undefined}>
      <Table {...props} tip={tip && <TipCard tip={tip} onSeen={onSeen} />} />
    </div>
  );
}
