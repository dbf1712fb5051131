import { useEffect, useRef, useState } from "preact/hooks";
import { media } from "../../kit/device/media";
import type { Brief, GameEntry } from "../../kit/game";
import { IconButton } from "../../kit/ui/Button";
import { useAnnounced } from "../../kit/ui/useAnnounced";
import type { Snapshot } from "../../kit/wire/table.gen";
import { t } from "./texts";
import { isNewTo, markBriefed, useBrief } from "./useBrief";
import "./newcomer.css";

interface BriefProps {
  game: GameEntry;
  table: Snapshot;
  brief?: Brief;
}

/** A screen with room for only one line at a time. */
const cramped = media("(max-width: 639px) and (max-height: 759px)");

/** Calls back each time that the viewer's prompt has been answered. */
function useAnswered(prompt: number | undefined, then: () => void) {
  const last = useRef(prompt);
  useEffect(() => {
    if (last.current !== undefined && last.current !== prompt) then();
    last.current = prompt;
  }, [prompt]);
}

function Strip({ game, table, lines }: BriefProps & { lines: string[] }) {
  const [at, setAt] = useState(0);
  const close = () => markBriefed(game.name);
  const last = at >= lines.length - 1;
  const next = () => (last ? close() : setAt(at + 1));
  useAnswered(table.prompt?.id, next);
  const shown = cramped.value ? lines.slice(at, at + 1) : lines;
  const first = cramped.value ? at : 0;
  const more = cramped.value && !last;
  useAnnounced(shown.join(" "));
  return (
    <aside class="brief-strip" aria-label={t("title")}>
      <ol class="brief-lines" start={first + 1} style={{ counterReset: `line ${first}` }}>
        {shown.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ol>
      <IconButton
        icon={more ? "forward" : "close"}
        label={t(more ? "next" : "close")}
        data-repeats={more}
        onClick={more ? next : close}
      />
    </aside>
  );
}

function Loaded(props: BriefProps) {
  const lines = useBrief(props.game, props.brief);
  return lines.length ? <Strip {...props} lines={lines} /> : null;
}

/** The rules in three lines, above a newcomer's table. They need no tap: after three answers they have gone. */
export function TableBrief(props: BriefProps) {
  const { game, table } = props;
  return table.status === "playing" && !table.deal?.seed && isNewTo(game.name) ? <Loaded {...props} /> : null;
}
