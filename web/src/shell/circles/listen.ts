import { amendCircle, type HeldCircle, heldCircle, heldCircles } from "../../kit/device/circles";
import { cue } from "../../kit/device/cue";
import { pluck } from "../../kit/device/sound";
import { circles } from "../../kit/transport/circles";
import { toast } from "../../kit/ui/notices";
import type { Message } from "../../kit/wire/circle.gen";
import { isEnded, noteChange } from "./live";
import { wordNews } from "./words";

/** Each takes a socket, so only the latest few are listened to. */
const MOST_HEARD = 10;
/** A call that is older than this is no longer worth a bell. */
const FRESH_MS = 2 * 60 * 1000;
/** How often someone who waits for approval asks again. */
const RETRY_MS = 4000;

const CHIME = pluck([659, 784, 1047], 0.11, 0.5);

function hear({ id, member }: HeldCircle, { name, news, now }: Message) {
  const last = news[news.length - 1]?.number ?? 0;
  // What came before this device did is no news to it.
  const heard = heldCircle(id)?.heard ?? last;
  const fresh = news.filter(
    (each) =>
      each.number > heard &&
      each.member !== member &&
      (each.kind === "recovered" || (each.kind === "called" && now - Date.parse(each.at) < FRESH_MS)),
  );
  if (fresh.length > 0) {
    toast(
      fresh
        .slice(-3)
        .map((each) => wordNews(each, name))
        .join(" "),
    );
    cue(CHIME, [80, 60, 80]);
  }
  amendCircle(id, { name, heard: last });
  noteChange(id);
}

function listen(circle: HeldCircle) {
  let timer: number | undefined;
  const open = () => {
    const opened = circles.listen(circle, {
      message: (message) => hear(circle, message),
      interrupted() {},
      refused(refusal) {
        opened.close();
        if (isEnded(refusal)) return noteChange(circle.id);
        timer = window.setTimeout(() => {
          socket = open();
        }, RETRY_MS);
      },
    });
    return opened;
  };
  let socket = open();
  return () => {
    clearTimeout(timer);
    socket.close();
  };
}

/** Opens a socket to each held circle, until the returned function is called. */
export function listenToAll() {
  const stops = heldCircles.items.peek().slice(0, MOST_HEARD).map(listen);
  return () => {
    for (const stop of stops) stop();
  };
}
