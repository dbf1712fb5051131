import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { listOf } from "../../kit/i18n/list";
import { isAsked } from "../../kit/seats/presence";
import { Button } from "../../kit/ui/Button";
import { Icon } from "../../kit/ui/Icon";
import { Sheet } from "../../kit/ui/Sheet";
import type { Channel, Snapshot } from "../../kit/wire/table.gen";
import type { NamedSessionProps } from "../props";
import { ReactionRow } from "../reactions/ReactionRow";
import { Composer } from "./Composer";
import { wordsOf } from "./phrases";
import { chatOf, isOwn, keyOf, markRead, openChat, unreadIn } from "./state";
import { t } from "./texts";
import { UnreadMark } from "./UnreadMark";
import { useKeyboardRoom } from "./useKeyboardRoom";
import "./chat-sheet.css";

const othersIn = ({ seats }: Channel, { table, names }: NamedSessionProps) =>
  listOf(seats.filter((seat) => seat !== table.seat).map((seat) => names[seat] ?? ""));

function Tabs({ chat, shown }: { chat: NamedSessionProps; shown: Channel }) {
  return (
    <div class="chat-tabs" role="tablist" aria-label={t("channels")}>
      {chat.table.chat.map((channel) => (
        <button
          key={keyOf(channel.seats)}
          type="button"
          role="tab"
          aria-selected={channel === shown}
          data-open={channel.open}
          onClick={() => openChat(chat.session, channel.seats)}
        >
          <Icon name={channel.seats.length ? "lock" : "people"} />
          <bdi>{othersIn(channel, chat) || t("everyone")}</bdi>
          <UnreadMark count={unreadIn(chat, channel).length} />
        </button>
      ))}
    </div>
  );
}

/** Laid out from the bottom, so that the latest line stays in view when the keyboard takes room. */
function Lines({ channel, table, note }: { channel: Channel; table: Snapshot; note: string }) {
  const scroller = useRef<HTMLDivElement>(null);
  const last = channel.lines[channel.lines.length - 1];
  useLayoutEffect(() => {
    if (last && isOwn(last, table)) scroller.current?.scrollTo(0, 0);
  }, [last?.number]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <div ref={scroller} class="chat-lines" role="log" aria-label={t("chat")} tabIndex={0}>
      <div>
        {note && <p class="chat-note">{note}</p>}
        {channel.lines.map((line, index) => (
          <p key={line.number} class="chat-line" data-own={isOwn(line, table)} data-notice={line.notice}>
            {(line.notice || line.name !== channel.lines[index - 1]?.name) && (
              <bdi class="chat-name">{line.name}</bdi>
            )}
            <bdi class="chat-words">{wordsOf(line, table.game)}</bdi>
          </p>
        ))}
      </div>
    </div>
  );
}

export function ChatSheet({ onClose, ...chat }: NamedSessionProps & { onClose(): void }) {
  const { session, table } = chat;
  const key = chatOf(session).shown.value;
  const channel = table.chat.find(({ seats }) => keyOf(seats) === key);
  useKeyboardRoom();
  useEffect(() => {
    // Falling back on the table's channel could send private words to everyone.
    if (channel) markRead(chat, channel);
    else onClose();
  }, [channel]);
  if (!channel) return null;

  const allies = othersIn(channel, chat);
  const note = allies ? t("onlyThese", { names: allies }) : channel.lines.length ? "" : t("empty");
  const barred = table.seat === null ? t("readOnly") : !channel.open && t("closed");
  return (
    <Sheet title={t("chat")} class="chat-sheet" onClose={onClose}>
      {table.chat.length > 1 && <Tabs chat={chat} shown={channel} />}
      <Lines key={key} channel={channel} table={table} note={note} />
      {isAsked(table) && (
        <Button class="chat-turn" variant="quiet" icon="play" onClick={onClose}>
          {t("yourTurn")}
        </Button>
      )}
      {!barred && !allies && <ReactionRow session={session} onClose={onClose} />}
      {barred ? <p class="chat-note">{barred}</p> : <Composer chat={chat} channel={channel} />}
    </Sheet>
  );
}
