import type { ComponentProps } from "preact";
import type { Texts } from "../i18n";
import { Button } from "./Button";
import { useTask } from "./useTask";

type TaskButtonProps = ComponentProps<typeof Button> & {
  task(): Promise<unknown>;
  /** The texts of a game's own refusals. */
  refusals?: Texts;
};

/** Runs its task once however often it is tapped, and shows why that failed. */
export function TaskButton({ task, refusals, ...look }: TaskButtonProps) {
  const [busy, run] = useTask(refusals);
  return <Button {...look} aria-busy={busy} onClick={() => run(task)} />;
}
