import { useEffect, useRef } from "preact/hooks";
import { announce } from "../../../kit/ui/notices";
import { isCounted } from "./reveal/count";
import type { Scene } from "./scene";
import { choicesWords, doneWords, tallyWords } from "./words";

/** Each step of the last two rounds, under a key that never changes. */
function stepsOf(scene: Scene, match: number) {
  const { game, log } = scene.board;
  return log.slice(-2).flatMap((round) => {
    const resolved = round.moves.map((move, index) => {
      if (move.verb !== "vote" || move.lone) return move.done ? doneWords(scene, move) : "";
      const first = round.moves.findIndex(({ verb }) => verb === "vote") === index;
      return first && isCounted(round) ? tallyWords(scene, round) : "";
    });
    return [choicesWords(scene, round), ...resolved]
      .map((words, step) => ({ key: [match, game, log.indexOf(round), step].join(), words }))
      .filter(({ words }) => words);
  });
}

/** Speaks each step once, from the log: a fast table passes through stages that are never shown. */
export function useNews(scene: Scene, match: number) {
  const heard = useRef<string[] | null>(null);
  useEffect(() => {
    const steps = stepsOf(scene, match);
    // Someone who has just arrived hears only the last.
    const news = heard.current ? steps.filter(({ key }) => !heard.current?.includes(key)) : steps.slice(-1);
    heard.current = steps.map(({ key }) => key);
    if (news.length) announce(news.map(({ words }) => words).join("; "));
  }, [scene.board]);
}
