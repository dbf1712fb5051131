const STEPS = [1, 2, 2.5, 5, 10];
const MOST_GAPS = 5;
const MOST_LABELS = 7;

/** Round values, evenly spaced, from at or below the least of these to at or above the greatest. */
export function gridValues(values: number[]): number[] {
  const least = Math.min(0, ...values);
  const greatest = Math.max(least + 1, 0, ...values);
  const rough = Math.max(1, (greatest - least) / MOST_GAPS);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = STEPS.map((each) => each * unit).find((each) => each >= rough && each % 1 === 0) ?? rough;
  const first = Math.floor(least / step);
  return Array.from({ length: Math.ceil(greatest / step) - first + 1 }, (_, index) => (first + index) * step);
}

/** How many points lie between two labels, so that the labels fit a narrow phone. */
export function labelStride(labels: string[]): number {
  const longest = Math.max(0, ...labels.map((label) => label.length));
  return Math.max(1, Math.ceil(labels.length / (longest > 3 ? MOST_LABELS - 3 : MOST_LABELS)));
}

export const showPercent = (percent: number) => `${Math.round(percent)}%`;
