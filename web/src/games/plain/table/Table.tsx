import { useMemo } from "preact/hooks";
import { media } from "../../../kit/device/media";
import type { TableProps } from "../../../kit/game";
import { listOf } from "../../../kit/i18n/list";
import { Continue } from "../../../kit/prompts/ContinueButton";
import { usePromptSignals } from "../../../kit/prompts/usePrompt";
import { Bubbles } from "../../../kit/talk/Bubbles";
import { Picker } from "../../../kit/talk/Picker";
import { TalkButton } from "../../../kit/talk/TalkButton";
import { useTalk } from "../../../kit/talk/useTalk";
import type { Vocabulary } from "../../../kit/talk/vocabulary";
import { Button } from "../../../kit/ui/Button";
import { t } from "../texts";
import type { Words } from "../words";
import { Asking, Reading } from "./context";
import { Dock } from "./Dock";
import { Log } from "./Log";
import { Middle } from "./Middle";
import { Result } from "./Result";
import { Seat } from "./Seat";
import { hasEnded } from "./standings";
import { Talked } from "./Talked";
import { useNews } from "./useNews";
import "./styles/table.css";
import "./styles/seats.css";
import "./styles/dock.css";
import "./styles/talk.css";

/** Whether the log has a column of its own. */
const roomy = media("(min-width: 1000px) and (min-height: 541px)");
const cramped = media("(max-width: 699px) and (max-height: 740px), (max-height: 540px)");

/** A way into each private channel that is open to the viewer. */
function Channels({ table, names, openChat }: TableProps) {
  const others = (seats: number[]) =>
    seats.flatMap((seat) => (seat === table.seat ? [] : (names[seat] ?? [])));
  return (
    <div class="plain-channels">
      {table.chat
        .filter(({ seats, open }) => open && seats.length > 0)
        .map(({ seats }) => (
          <Button key={seats.join()} icon="lock" aria-haspopup="dialog" onClick={() => openChat(seats)}>
            {t("talk", { names: listOf(others(seats)) })}
          </Button>
        ))}
    </div>
  );
}

/** The screen on which any game without one of its own is played. */
export function Table({
  words,
  vocabulary,
  ...props
}: TableProps & { words: Words; vocabulary: Vocabulary }) {
  const { table, names, replaying } = props;
  const { scene, scores } = table;
  const asked = usePromptSignals(props);
  const talk = useTalk(props, vocabulary);
  const reading = useMemo(() => ({ words, names }), [words, names]);
  useNews(table, words, names);

  const me = props.together ? null : table.seat;
  const deal = table.deal?.number ?? 1;
  const ended = hasEnded(table);
  const scored = (!ended || replaying) && (deal > 1 || scores.some((score) => score !== 0));
  const seat = (at: number) => (
    <Seat
      seat={at}
      area={scene?.seats?.[at]}
      score={scored ? scores[at] : undefined}
      awaited={!ended && (table.waiting_for.includes(at) || (at === me && table.prompt !== null))}
      own={at === me}
      badge={props.badge}
    />
  );
  // In the order of play, from the viewer's left.
  const others = names.map((_, at) => (at + (me ?? -1) + 1) % names.length).filter((at) => at !== me);
  const log = (scene?.log || Boolean(table.talk?.said.length)) && (
    <>
      <Talked talk={talk} />
      {scene?.log && <Log key={`${table.match}/${deal}`} lines={scene.log} />}
    </>
  );
  const onward = <Continue label={t("next")} names={names} asked={asked} />;
  return (
    <Reading.Provider value={reading}>
      <Asking.Provider value={asked}>
        <main class="plain-table backdropped">
          <header class="plain-bar">
            <h1>{words.title()}</h1>
            {deal > 1 && <p>{t("deal", { number: deal })}</p>}
            <div>{props.toolbar}</div>
          </header>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
          <section class="plain-board" aria-label={words.title()} tabIndex={0}>
            <div class="plain-felt">
              <ol
                class="plain-seats"
                data-snug={others.length > (cramped.value ? 4 : 6)}
                aria-label={t("players")}
              >
                {others.map((at) => (
                  <li key={at}>{seat(at)}</li>
                ))}
              </ol>
              <Middle table={table} />
              <Channels {...props} />
            </div>
            {!roomy.value && log}
          </section>
          <div class="plain-near">
            <div class="plain-own">
              {me !== null && seat(me)}
              <TalkButton talk={talk} />
            </div>
            {ended && <Result {...props} talk={talk} me={me} onward={onward} />}
            {!ended && !replaying && <Dock {...props} />}
          </div>
          {roomy.value && log && (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
            <section class="plain-side" aria-label={t("log")} tabIndex={0}>
              {log}
            </section>
          )}
          <Picker talk={talk} />
          {!ended && <Bubbles talk={talk} />}
        </main>
      </Asking.Provider>
    </Reading.Provider>
  );
}
