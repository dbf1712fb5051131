import ReconnectingSocket from "partysocket/ws";
import type { Problem, Reply, Request } from "../wire/httpapi.gen";
import type { Answer, Message } from "../wire/table.gen";
import { request } from "./http";
import { type Feed, Refusal, type Watcher } from "./transport";

// Together these find a link that died without closing within 7 s.
const QUIET_MS = 3000;
const PONG_MS = 4000;
/** How long a move waits for its acknowledgement before it is sent another way. */
const ACK_MS = 1500;
/** The refusals that say nothing about the move itself. */
const PASSING = ["try_again", "too_fast"];

/** A table's or a circle's feed over a WebSocket. */
export interface Socket extends Omit<Feed, "answer"> {
  /** Whether the move is known to be stored. It is rejected if the table refuses the move. */
  play(answer: Answer): Promise<boolean>;
}

const refusalOf = ({ code, message, details }: Problem) => new Refusal(code, message, details);

/** Follows a table or a circle over a WebSocket that reconnects by itself. */
export function openSocket<Sent extends Pick<Message, "seq"> & { type: string }>(
  path: string,
  hello: Pick<Request, "token" | "stage">,
  watcher: Watcher<Sent>,
  quiet = QUIET_MS,
): Socket {
  const address = new URL(path, document.baseURI).href.replace(/^http/, "ws");
  // Firefox delays each new socket after a failed one, for up to a minute. So once one has
  // failed, the next waits until the server answers over HTTP.
  let failed = false;
  let asking: AbortController | undefined;
  const whenReachable = async () => {
    if (failed) {
      const patience = new AbortController();
      asking = patience;
      setTimeout(() => patience.abort(), PONG_MS);
      await request("api/server", { signal: patience.signal });
    }
    failed = true;
    return address;
  };
  const socket = new ReconnectingSocket(whenReachable, undefined, {
    minReconnectionDelay: 250,
    maxReconnectionDelay: 1200,
    reconnectionDelayGrowFactor: 1.5,
    maxEnqueuedMessages: 0,
  });
  const restart = () => {
    asking?.abort();
    socket.reconnect();
  };

  let timer: number | undefined;
  const after = (delay: number, action: () => void) => {
    clearTimeout(timer);
    timer = window.setTimeout(action, delay);
  };
  const ask = (message: Request) => {
    socket.send(JSON.stringify(message));
    after(PONG_MS, restart);
  };

  // The moves that wait for a reply, by their refs.
  const moves = new Map<number, (reply?: Reply) => void>();
  let refs = 0;
  let greeted = false;
  const giveUpMoves = () => {
    greeted = false;
    for (const settle of moves.values()) settle();
  };
  const play = async ({ prompt, action }: Answer) => {
    if (!greeted) return false;
    const ref = ++refs;
    const reply = await new Promise<Reply | undefined>((settle) => {
      moves.set(ref, settle);
      setTimeout(settle, ACK_MS);
      socket.send(JSON.stringify({ type: "action", ref, prompt, action } satisfies Request));
    });
    moves.delete(ref);
    if (reply?.error && !PASSING.includes(reply.error.code)) throw refusalOf(reply.error);
    return reply?.type === "ack";
  };

  socket.onopen = () => {
    failed = false;
    ask({ type: "hello", ...hello });
  };
  socket.onclose = () => {
    clearTimeout(timer);
    giveUpMoves();
    watcher.interrupted();
  };
  socket.onmessage = ({ data }) => {
    after(quiet, () => ask({ type: "ping" }));
    const incoming: Sent | Reply = JSON.parse(data);
    greeted ||= incoming.type === "snapshot";
    if ("seq" in incoming) watcher.message(incoming);
    else if (incoming.ref) moves.get(incoming.ref)?.(incoming);
    else if (incoming.error) watcher.refused(refusalOf(incoming.error));
  };

  // After sleep or a change of network, a socket that still looks open usually is not.
  const wake = () => document.hidden || restart();
  const wakers = ["visibilitychange", "online", "offline"];
  for (const name of wakers) addEventListener(name, wake);

  return {
    restart,
    play,
    close() {
      for (const name of wakers) removeEventListener(name, wake);
      clearTimeout(timer);
      socket.onclose = null;
      socket.close();
    },
  };
}
