import { useEffect } from "preact/hooks";
import { draft } from "../../kit/device/drafts";
import { isRecord, isString } from "../../kit/device/storage";
import { likeness } from "../../kit/i18n/names";
import { newNonce } from "../../kit/transport/nonce";
import { useTask } from "../../kit/ui/useTask";
import type { Channel, Remark } from "../../kit/wire/table.gen";
import type { NamedSessionProps } from "../props";
import { isOwn, markOf } from "./state";

/** A line that may or may not have arrived. `after` is the number of the last line before it. */
interface Unsure extends Remark {
  after: number;
}

const isUnsure = (value: unknown): value is Unsure =>
  isRecord(value) &&
  Number.isInteger(value.after) &&
  isString(value.nonce) &&
  isString(value.text ?? value.phrase);

/** The server tidies a line's spaces. */
const isSame = (a: Remark, b: Remark) =>
  a.phrase === b.phrase && likeness(a.text ?? "") === likeness(b.text ?? "");

/** What is typed in a channel, and the way to say it once, whatever becomes of the server's reply. */
export function useSaying(chat: NamedSessionProps, channel: Channel) {
  const [busy, run] = useTask();
  // Each channel has its own, so that words meant for an ally never go to everyone.
  const place = `${markOf(chat, channel)}/${channel.seats.length ? chat.table.seat : ""}`;
  const typed = draft(`chat/${place}`, isString);
  const unsure = draft(`said/${place}`, isUnsure);

  function arrived(line: Unsure) {
    if (unsure.peek() !== line) return;
    unsure.value = undefined;
    // Whatever was typed meanwhile stays.
    if (line.text && typed.peek()?.startsWith(line.text)) typed.value = typed.peek()?.slice(line.text.length);
  }
  const awaited = unsure.value;
  const heard =
    awaited &&
    channel.lines.some(
      (line) => line.number > awaited.after && isOwn(line, chat.table) && isSame(line, awaited),
    );
  useEffect(() => {
    if (heard) arrived(awaited);
  }, [heard]);

  async function send(remark: Remark) {
    const earlier = unsure.peek();
    const after = channel.lines[channel.lines.length - 1]?.number ?? 0;
    const line = earlier && isSame(earlier, remark) ? earlier : { ...remark, after, nonce: newNonce() };
    unsure.value = line;
    let stop = () => {};
    // The line's own coming back is as good as a reply.
    const echo = new Promise<void>((resolve) => {
      stop = unsure.subscribe((now) => now !== line && resolve());
    });
    const reply = chat.session.order("chat", { ...remark, channel: channel.seats, nonce: line.nonce });
    await Promise.race([reply, echo]).finally(stop);
    arrived(line);
  }
  return { typed, busy, say: (remark: Remark) => run(() => send(remark)) };
}
