import { signal } from "@preact/signals";
import { isRecord, stored } from "../../kit/device/storage";
import { hasCompany } from "../../kit/seats/presence";
import { standalone } from "../../kit/transport";
import type { Channel, Line, Snapshot } from "../../kit/wire/table.gen";
import type { SessionProps } from "../props";
import type { Session } from "../session";

const MARKS_KEPT = 100;

/** Whether there is anyone to chat with. */
export const hasChat = (table: Snapshot) =>
  (hasCompany(table) && !standalone) || table.spectators > 0 || table.chat.length > 1;

/** Names a channel by its seats. The table's own is "". */
export const keyOf = (seats: number[]) => [...seats].sort((a, b) => a - b).join();

const newChat = () => ({
  /** The channel on show, and null while the chat is shut. */
  shown: signal<string | null>(null),
});

const chats = new WeakMap<Session, ReturnType<typeof newChat>>();

/** What outlives the sheet, and the move between lobby and game. */
export function chatOf(session: Session) {
  const chat = chats.get(session) ?? newChat();
  chats.set(session, chat);
  return chat;
}

export function openChat(session: Session, seats: number[]) {
  chatOf(session).shown.value = keyOf(seats);
}

/** The number of the last line read in each channel. */
const marks = stored<Record<string, number>>(
  "chat-read",
  {},
  (value): value is Record<string, number> => isRecord(value) && Object.values(value).every(Number.isInteger),
);

// Private channels start afresh in each match.
export const markOf = ({ session, table }: SessionProps, { seats }: Channel) =>
  `${session.place.id}/${seats.length ? table.match : ""}/${keyOf(seats)}`;

/** Seats can be swapped in the lobby, so the name decides, and the seat only between namesakes. */
export const isOwn = (line: Line, { seat, seats }: Snapshot) =>
  seat !== null &&
  line.name === seats[seat]?.name &&
  (line.seat === seat || seats[line.seat]?.name !== line.name);

export function unreadIn(chat: SessionProps, channel: Channel): Line[] {
  const read = marks.value[markOf(chat, channel)] ?? 0;
  return channel.lines.filter((line) => line.number > read && !isOwn(line, chat.table));
}

export function markRead(chat: SessionProps, channel: Channel) {
  const last = unreadIn(chat, channel).pop();
  if (!last) return;
  const others = Object.entries(marks.peek()).slice(-MARKS_KEPT);
  marks.value = { ...Object.fromEntries(others), [markOf(chat, channel)]: last.number };
}
