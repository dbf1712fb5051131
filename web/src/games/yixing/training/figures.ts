import type { Level, Theme } from "../wire.gen";
import type { Reviewed } from "./store";
import { MOVE_THEMES } from "./themes";

/** The latest so many hands make the figure. */
export const WINDOW = 20;
/** Fewer say too little, even of their own spread. */
export const LEAST_HANDS = 3;
const MOST_POINTS = 30;

const sum = (values: number[]) => values.reduce((all, value) => all + value, 0);

/**
 * Points lost for each decision, in all or on one theme, with half of its 95% interval. The decisions of one hand
 * are alike, so each hand counts as one sample.
 */
export function lossOf(hands: Reviewed[], theme?: Theme) {
  const lost = (hand: Reviewed) => (theme ? (hand.lost[theme] ?? 0) : sum(Object.values(hand.lost)));
  const count = hands.length;
  const decisions = sum(hands.map((hand) => hand.decisions));
  const loss = sum(hands.map(lost)) / decisions;
  const spread = sum(hands.map((hand) => (lost(hand) - loss * hand.decisions) ** 2));
  // Within 2% of Student's t, from three hands on.
  const reach = 1.96 + 2.4 / (count - 2);
  return { loss, margin: (reach * Math.sqrt((spread * count) / (count - 1))) / decisions };
}

/** The figure after some of the hands, which are numbered from 1 for the oldest. */
export function trendOf(oldestFirst: Reviewed[]) {
  const steps = oldestFirst.length - LEAST_HANDS;
  const points = Math.min(steps + 1, MOST_POINTS);
  return Array.from({ length: points }, (_, point) => {
    const to = LEAST_HANDS + Math.round((point * steps) / Math.max(1, points - 1));
    const from = Math.max(0, to - WINDOW);
    return { from: from + 1, to, ...lossOf(oldestFirst.slice(from, to)) };
  });
}

/** The theme that costs the most beyond what it costs a bot, if any costs anything. */
export function weakestOf(hands: Reviewed[], yardstick: Level) {
  const excess = (theme: Theme) => lossOf(hands, theme).loss - (yardstick.themes[theme] ?? 0);
  return MOVE_THEMES.filter((theme) => lossOf(hands, theme).loss > 0).sort(
    (a, b) => excess(b) - excess(a),
  )[0];
}
