import type { TableProps } from "../../module";
import { usePrompt } from "../../usePrompt";
import type { Board } from "../wire.gen";
import { afterDiscard } from "./places";

/** Shows a discard before the server has confirmed it. */
export function useAnswer(props: TableProps) {
  const { pending, ...asked } = usePrompt(props);
  const view = props.table.view as Board;
  const [verb, tile] = pending.split(" ");
  return { ...asked, board: verb === "discard" && tile ? afterDiscard(view, tile) : view };
}
