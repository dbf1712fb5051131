import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { TableProps } from "../../../kit/game";
import type { Values } from "../../../kit/options/values";
import { stillTable } from "../../../kit/prompts/still-table";
import { LinkButton } from "../../../kit/ui/Button";
import { useToolRules } from "../rules/catalog";
import { type Practising, Table } from "../table/Table";
import type { Board } from "../wire.gen";
import { t } from "./texts";

interface RoomProps {
  back: string;
  /** What is asked, or taught. */
  words: ComponentChildren;
  /** What goes beside the words. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

/** The whole screen of an exercise: a strip of words above the cloth. */
export function Room({ back, words, aside, children }: RoomProps) {
  const said = useRef<HTMLDivElement>(null);
  useEffect(() => said.current?.focus(), []);
  return (
    <div class="whole-screen felt">
      <section class="yg-strip" aria-label={t("exercise")}>
        <LinkButton href={back} variant="quiet" class="button-icon" icon="back" aria-label={t("back")} />
        <div ref={said} class="yg-words" tabIndex={-1} aria-live="polite">
          {words}
        </div>
        {aside}
      </section>
      <div class="yg-cloth">{children}</div>
    </div>
  );
}

/** Rivals by where they sit. */
function namesAround(seat: number) {
  const around = (["you", "right", "across", "left"] as const).map((side) => t(side));
  return around.map((_, at) => around[(at - seat + around.length) % around.length] ?? "");
}

const nothing = () => null;
const noEvents = () => nothing;
const noNews = () => 0;

interface ClothProps extends Practising, Pick<TableProps, "act" | "toolbar" | "hint" | "afterDeal"> {
  view: Board;
  options: Values;
  /** The open question. */
  prompt: { id: number; legal: string[] } | null;
  names?: string[];
  onEvents?: TableProps["onEvents"];
}

/** The real table, for a hand that no table holds. */
export function Cloth({
  view,
  options,
  prompt,
  heading,
  taught,
  names: given,
  onEvents = noEvents,
  ...props
}: ClothProps) {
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
