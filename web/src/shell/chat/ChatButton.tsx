import { useEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../../kit/ui/Button";
import { Icon } from "../../kit/ui/Icon";
import { lazySheet } from "../../kit/ui/lazySheet";
import { useAnnounced } from "../../kit/ui/useAnnounced";
import type { Channel, Line } from "../../kit/wire/table.gen";
import type { NamedSessionProps } from "../props";
import { wordsOf } from "./phrases";
import { chatOf, openChat, unreadIn } from "./state";
import { t } from "./texts";
import { UnreadMark } from "./UnreadMark";
import "./chat-button.css";

const BUBBLE_MS = 5000;

const ChatSheet = lazySheet(async () => (await import("./ChatSheet")).ChatSheet);

interface Unread {
  id: string;
  line: Line;
  channel: Channel;
}

/** The line that has just arrived, for a few seconds. What was said before the page opened is not news. */
function useNews(unread: Unread[]): Unread | undefined {
  const ids = unread.map(({ id }) => id);
  const known = useRef(ids);
  const [news, setNews] = useState<string>();
  useEffect(() => {
    const fresh = ids.filter((id) => !known.current.includes(id)).pop();
    known.current = ids;
    if (fresh) setNews(fresh);
  }, [ids.join()]);
  useEffect(() => {
    // The clean-up waits for a paint, so the timer can fire after a newer line has come.
    const timer = setTimeout(() => setNews((latest) => (latest === news ? undefined : latest)), BUBBLE_MS);
    return () => clearTimeout(timer);
  }, [news]);
  return unread.find(({ id }) => id === news);
}

function Bubble({ line, channel, game }: Unread & { game: string }) {
  const words = wordsOf(line, game);
  useAnnounced(`${line.name}: ${words}`);
  return (
    <span class="chat-bubble" aria-hidden="true">
      <span>
        {channel.seats.length > 0 && <Icon name="lock" />}
        <bdi class="chat-speaker">{line.name}</bdi> <bdi>{words}</bdi>
      </span>
    </span>
  );
}

/** The button, with its unread mark and its bubble, which stays within the top bar. */
export function ChatOpener(chat: NamedSessionProps) {
  const unread = chat.table.chat.flatMap((channel) =>
    unreadIn(chat, channel).map((line) => ({ id: `${channel.seats}/${line.number}`, line, channel })),
  );
  const news = useNews(unread);
  const shut = chatOf(chat.session).shown.value === null;
  return (
    <span class="chat-opener">
      <IconButton
        icon="chat"
        label={unread.length ? t("unread", { lines: unread.length }) : t("chat")}
        aria-haspopup="dialog"
        onClick={() => openChat(chat.session, (news ?? unread[0])?.channel.seats ?? [])}
      />
      <UnreadMark count={unread.length} />
      {news && shut && <Bubble key={news.id} {...news} game={chat.table.game} />}
    </span>
  );
}

/** The sheet, while it is open. A game keeps it apart from the button, out of reach of its own styles. */
export function ChatWindow(chat: NamedSessionProps) {
  const { shown } = chatOf(chat.session);
  const close = () => {
    shown.value = null;
  };
  return shown.value === null ? null : <ChatSheet {...chat} onClose={close} />;
}

export function ChatButton(chat: NamedSessionProps) {
  return (
    <>
      <ChatOpener {...chat} />
      <ChatWindow {...chat} />
    </>
  );
}
