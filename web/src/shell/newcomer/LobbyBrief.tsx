import { useEffect, useRef, useState } from "preact/hooks";
import type { GameEntry } from "../../kit/game";
import { isHost } from "../../kit/seats/presence";
import { useLoad } from "../../kit/ui/useLoad";
import type { Snapshot } from "../../kit/wire/table.gen";
import { t } from "./texts";
import { isNewTo, markBriefed, useBrief } from "./useBrief";
import "./newcomer.css";

/** Lines that were in view for this long are not shown again at the table. */
const READING_MS = 12_000;

function Lines({ game, lines, hosting }: { game: string; lines: string[]; hosting: boolean }) {
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    let timer: number | undefined;
    const watcher = new IntersectionObserver(
      (entries) => {
        clearTimeout(timer);
        if ((entries.pop()?.intersectionRatio ?? 0) >= 0.9)
          timer = window.setTimeout(() => document.hidden || markBriefed(game), READING_MS);
      },
      { threshold: 0.9 },
    );
    if (card.current) watcher.observe(card.current);
    return () => {
      watcher.disconnect();
      clearTimeout(timer);
    };
  }, []);
  return (
    <section ref={card} class="card lobby-card brief-card" data-hosting={hosting}>
      <h2>{t("title")}</h2>
      <ol class="brief-lines">
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ol>
    </section>
  );
}

function Loaded({ game, table }: { game: GameEntry; table: Snapshot }) {
  const lines = useBrief(game, useLoad(async () => game.loadBrief?.()).value);
  return lines.length ? <Lines game={game.name} lines={lines} hosting={isHost(table)} /> : null;
}

/** The rules in three lines, for a newcomer who waits. They stay for as long as the lobby does. */
export function LobbyBrief(props: { game: GameEntry; table: Snapshot }) {
  const [wanted] = useState(() => isNewTo(props.game.name));
  return wanted ? <Loaded {...props} /> : null;
}
