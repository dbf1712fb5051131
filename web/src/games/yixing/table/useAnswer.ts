import type { TableProps } from "../../../kit/game";
import { usePrompt } from "../../../kit/prompts/usePrompt";
import type { Board } from "../wire.gen";
import { afterDiscard } from "./places";

/** Puts a discard in its river at once. `flying` says that it is not stored yet. */
export function useAnswer(props: TableProps) {
  const { pending, ...asked } = usePrompt(props);
  const view = props.table.view as Board;
  const [verb, tile] = pending.split(" ");
  const board = verb === "discard" && tile ? afterDiscard(view, tile) : view;
  return { ...asked, board, flying: board !== view && asked.unstored };
}
