import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { listOf } from "../i18n/list";
import { Face } from "../seats/Face";
import { IconButton } from "../ui/Button";
import { closeOnBack } from "../ui/back";
import { Icon } from "../ui/Icon";
import { nextWords, stillOpen } from "./choices";
import { t } from "./texts";
import type { TableTalk } from "./useTalk";
import type { Reader } from "./vocabulary";
import "./picker.css";

const othersIn = (channel: number[], { me }: Reader) => channel.filter((seat) => seat !== me);
const namesIn = (channel: number[], reader: Reader) =>
  listOf(othersIn(channel, reader).map((seat) => reader.names[seat] ?? ""));

/** A seat, as the face of one of the picker's buttons. */
export function SeatChoice({ seat, names }: { seat: number; names: string[] }) {
  return (
    <>
      <Face seat={seat} />
      <bdi>{names[seat]}</bdi>
    </>
  );
}

interface PickerProps {
  talk: TableTalk;
  /** Whether the game leaves room for talk now, so that bots hold their answers. */
  room?: boolean;
}

interface AudienceProps {
  talk: TableTalk;
  /** A private channel, or none for everyone. */
  channel?: number[];
  onChannel(channel?: number[]): void;
}

function Audience({ talk, channel, onChannel }: AudienceProps) {
  const reader = talk.reader.value;
  return (
    <fieldset class="talk-audience" aria-label={t("audience")}>
      {[undefined, ...talk.channels.value].map((each) => (
        <button
          key={`${each}`}
          type="button"
          data-channel={each?.join() ?? ""}
          aria-pressed={`${each}` === `${channel}`}
          onClick={() => onChannel(each)}
        >
          <Icon name={each ? "lock" : "people"} />
          <bdi>{each ? namesIn(each, reader) : t("everyone")}</bdi>
        </button>
      ))}
    </fieldset>
  );
}

/** Closes on Back, on Escape, and on a tap elsewhere, which still does what it was meant to. */
function useDismissal(close: () => void) {
  useEffect(() => {
    const elsewhere = (event: Event) => {
      const inside = (each: EventTarget) =>
        each instanceof Element && each.matches(".talk-picker, .talk-button");
      if (!event.composedPath().some(inside)) close();
    };
    const escaped = ({ key }: KeyboardEvent) => key === "Escape" && close();
    const forget = closeOnBack(close);
    addEventListener("click", elsewhere);
    addEventListener("keydown", escaped);
    return () => {
      forget();
      removeEventListener("click", elsewhere);
      removeEventListener("keydown", escaped);
    };
  }, []);
}

function Panel({ talk, room, channel, onChannel }: AudienceProps & PickerProps) {
  const { vocabulary } = talk;
  const panel = useRef<HTMLElement>(null);
  const [tapped, setTapped] = useState<string[]>([]);
  const legal = talk.legal.value;
  const reader = talk.reader.value;
  const chosen = stillOpen(legal, tapped);
  const step = chosen.join(" ");

  function close() {
    if (panel.current?.contains(document.activeElement))
      document.querySelector<HTMLElement>(".talk-button")?.focus({ preventScroll: true });
    talk.picking.value = false;
  }
  function choose(words: string[]) {
    if (words.length > chosen.length && nextWords(legal, words).length) return setTapped(words);
    close();
    talk.say(words.join(" "), channel);
  }
  useDismissal(close);
  useLayoutEffect(() => panel.current?.querySelector("h2")?.focus({ preventScroll: true }), [step]);

  const title = step ? vocabulary.question(chosen, reader) : t("what");
  const note = channel
    ? t("only", { names: namesIn(channel, reader) })
    : room && talk.botsWait.value && t("bots_wait");
  // A statement may be whole, and also the start of a longer one.
  const choices = [
    ...(legal.includes(step) ? [chosen] : []),
    ...nextWords(legal, chosen, step ? [] : vocabulary.verbs).map((word) => [...chosen, word]),
  ];
  return (
    <section
      ref={panel}
      class="talk-picker"
      aria-label={t("talk")}
      data-private={Boolean(channel)}
      data-keep-clear
    >
      <header>
        {step && <IconButton icon="back" label={t("back")} onClick={() => setTapped(chosen.slice(0, -1))} />}
        <h2 tabIndex={-1}>
          {title} {note && <small>{note}</small>}
        </h2>
        <IconButton icon="close" label={t("close")} onClick={close} />
      </header>
      {talk.channels.value.length > 0 && <Audience talk={talk} channel={channel} onChannel={onChannel} />}
      <div key={step} class="talk-choices" data-verb={chosen[0]} data-depth={chosen.length}>
        {choices.map((words) => (
          <button
            key={words.join(" ")}
            type="button"
            data-say={words.join(" ")}
            onClick={() => choose(words)}
          >
            {vocabulary.choice(words, reader)}
          </button>
        ))}
      </div>
    </section>
  );
}

/**
 * Builds a statement word by word, from the legal ones. Put it in the table's grid, and give `.talk-picker` the
 * area whose foot it stands on. The table stays in play around it.
 */
export function Picker({ talk, room }: PickerProps) {
  const [audience, setAudience] = useState<number[]>();
  const open = talk.picking.value;
  const silent = open && talk.legal.value.length === 0;
  const lost = audience && !talk.channels.value.some((each) => `${each}` === `${audience}`);
  useLayoutEffect(() => {
    // Words meant for an ally must not go to everyone because the alliance has just ended.
    if (lost || silent) talk.picking.value = false;
    if (lost) setAudience(undefined);
  }, [lost, silent]);
  // The next deal begins with it shut.
  useLayoutEffect(
    () => () => {
      talk.picking.value = false;
    },
    [talk],
  );
  return open ? <Panel talk={talk} room={room} channel={audience} onChannel={setAudience} /> : null;
}
