import ReconnectingSocket from "partysocket/ws";
import type { Reply, Request } from "../wire/httpapi.gen";
import type { Message } from "../wire/table.gen";
import { request } from "./http";
import { type Feed, Refusal, type Watcher } from "./transport";

// Together these find a link that died without closing within 7 s.
const QUIET_MS = 3000;
const PONG_MS = 4000;

/** Follows a table over a WebSocket that reconnects by itself. */
export function openSocket(path: string, token: string | undefined, watcher: Watcher): Feed {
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

  socket.onopen = () => {
    failed = false;
    ask({ type: "hello", token });
  };
  socket.onclose = () => {
    clearTimeout(timer);
    watcher.interrupted();
  };
  socket.onmessage = ({ data }) => {
    after(QUIET_MS, () => ask({ type: "ping" }));
    const incoming: Message | Reply = JSON.parse(data);
    if ("seq" in incoming) watcher.message(incoming);
    else if (incoming.error)
      watcher.refused(new Refusal(incoming.error.code, incoming.error.message, incoming.error.details));
  };

  // After sleep or a change of network, a socket that still looks open usually is not.
  const wake = () => document.hidden || restart();
  const wakers = ["visibilitychange", "online", "offline"];
  for (const name of wakers) addEventListener(name, wake);

  return {
    restart,
    close() {
      for (const name of wakers) removeEventListener(name, wake);
      clearTimeout(timer);
      socket.onclose = null;
      socket.close();
    },
  };
}
