import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { StageProps, TableProps } from "../game";
import { isAsked } from "../seats/presence";
import { slice, useSignalOf } from "../signals";
import { announce } from "../ui/notices";
import { attributed } from "./attributed";
import { type Line, linesOf, reasonsOf } from "./lines";
import { Pacer } from "./pacing";
import type { Vocabulary } from "./vocabulary";

type Source = Pick<TableProps, "table" | "names" | "together">;

/** A table's props, or a stage's. */
type Props = StageProps & Pick<TableProps, "together" | "replaying" | "say">;

const NONE: never[] = [];

function follow(source: ReadonlySignal<Source>, vocabulary: Vocabulary, props: { current: Props }) {
  const table = computed(() => source.value.table);
  const together = computed(() => source.value.together);
  const seats = computed(() => table.value.seats);
  const hash = computed(() => table.value.deal?.hash);
  const said = computed(() => table.value.talk?.said ?? NONE);
  const reasons = computed(() => table.value.talk?.reasons ?? NONE);
  const reader = slice(() => ({ names: source.value.names, me: together.value ? null : table.value.seat }));
  const lines = computed(() =>
    linesOf(said.value, seats.value, hash.value).filter(({ channel }) => !(channel && together.value)),
  );
  const wordsOf = (line: Line) => vocabulary.statement(line, reader.value);
  const pacer = new Pacer((index) => {
    const line = lines.peek().find((each) => each.index === index);
    if (line && !props.current.replaying) announce(attributed(line, wordsOf(line), reader.peek()));
    return line ? wordsOf(line) : "";
  });
  const paced = signal(0);
  const before = (indices: number[]) =>
    lines.value.filter(({ index }) => index < paced.value && !indices.includes(index));
  return {
    vocabulary,
    reader,
    pacer,
    wordsOf,
    /** Hands the pacer the statements from one index on. */
    hear(from: number) {
      batch(() => {
        paced.value = said.value.length;
        for (const { index, seat } of lines.value)
          if (index >= from) pacer.add(index, seat === table.value.seat);
      });
    },
    /** All that was said to the viewer in this deal. */
    lines,
    /** The same, without those whose bubbles are yet to come. */
    heard: slice(() => before(pacer.waiting.value)),
    /** The same, without those whose bubbles are up. */
    past: slice(() => before([...pacer.waiting.value, ...pacer.shown.value])),
    reasons: computed(() => reasonsOf(reasons.value, seats.value, hash.value)),
    legal: slice(() => table.value.talk?.legal ?? NONE),
    channels: computed(() => table.value.talk?.channels ?? NONE),
    /** Whether talking bots are asked along with the viewer. */
    botsWait: computed(() => {
      const { bots_talk, waiting_for, seats } = table.value;
      return bots_talk && isAsked(table.value) && waiting_for.some((seat) => seats[seat]?.bot);
    }),
    /** Whether the picker is open. */
    picking: signal(false),
    /** How many of the viewer's statements are on their way. */
    sending: signal(0),
    async say(statement: string, channel?: number[]) {
      this.sending.value++;
      await props.current.say?.(statement, channel);
      this.sending.value--;
    },
  };
}

/** A table's talk, as signals for the parts that draw it. */
export type TableTalk = ReturnType<typeof follow>;

/** Follows a table's talk. It never changes, and a bubble's coming or going does not draw the table. */
export function useTalk(props: Props, vocabulary: Vocabulary): TableTalk {
  const { table, names, together, takeNews } = props;
  const source = useSignalOf({ table, names, together });
  const latest = useRef(props);
  latest.current = props;
  const talk = useMemo(() => follow(source, vocabulary, latest), [vocabulary]);
  useLayoutEffect(() => () => talk.pacer.clear(), [talk, takeNews, table.match, table.deal?.number]);
  useLayoutEffect(() => talk.hear(takeNews(table)), [talk, takeNews, table.talk?.said]);
  return talk;
}
