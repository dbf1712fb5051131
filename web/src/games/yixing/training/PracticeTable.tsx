import { useMemo } from "preact/hooks";
import type { TableProps } from "../../../kit/game";
import type { Values } from "../../../kit/options/values";
import { stillTable } from "../../../kit/prompts/still-table";
import { useToolRules } from "../rules/tool-rules";
import { type Practising, Table } from "../table/Table";
import type { Board } from "../wire.gen";
import { t } from "./texts";

/** Rivals by where they sit. */
function namesAround(seat: number) {
  const around = (["you", "right", "across", "left"] as const).map((side) => t(side));
  return around.map((_, at) => around[(at - seat + around.length) % around.length] ?? "");
}

const STANDARD_RULES = {};
const nothing = () => null;
const noEvents = () => nothing;
const noNews = () => 0;

interface PracticeTableProps extends Practising, Pick<TableProps, "act" | "toolbar" | "hint" | "afterDeal"> {
  view: Board;
  options?: Values;
  /** The open question. */
  prompt: { id: number; legal: string[] } | null;
  names?: string[];
  onEvents?: TableProps["onEvents"];
}

/** The real table, for a hand that no table holds. */
export function PracticeTable({
  view,
  options = STANDARD_RULES,
  prompt,
  heading,
  taught,
  names: given,
  onEvents = noEvents,
  ...props
}: PracticeTableProps) {
  useToolRules(options);
  const seats = given ?? namesAround(view.seat);
  const names = useMemo(() => seats, seats);
  const table = useMemo(
    () => stillTable({ game: "yixing", seat: view.seat, view, options, prompt }),
    [view, prompt?.id],
  );
  return (
    <Table
      {...props}
      practising={{ heading, taught }}
      table={table}
      names={names}
      onEvents={onEvents}
      takeNews={noNews}
      afterMatch={null}
      badge={nothing}
      openChat={nothing}
    />
  );
}
