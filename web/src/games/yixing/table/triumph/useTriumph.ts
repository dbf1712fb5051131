import { useLayoutEffect, useState } from "preact/hooks";
import type { TableProps } from "../../../../kit/game";
import type { Result, Told } from "../../wire.gen";

/** Whether a win is being staged, and the way to end that. Only a win that is seen to happen is staged. */
export function useTriumph(onEvents: TableProps["onEvents"], result: Result | null): [boolean, () => void] {
  const [seen, setSeen] = useState(false);
  useLayoutEffect(
    () =>
      onEvents((events) => {
        if ((events as Told[]).some(({ kind }) => kind === "win")) setSeen(true);
      }),
    [onEvents],
  );
  const won = Boolean(result?.win);
  useLayoutEffect(() => {
    if (won) return () => setSeen(false);
  }, [won]);
  return [seen && won, () => setSeen(false)];
}
