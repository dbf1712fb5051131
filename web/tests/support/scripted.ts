import type { Page, WebSocketRoute } from "@playwright/test";
import type { Change, Snapshot } from "../../src/kit/wire/table.gen";

/** Opens the table screen on a given snapshot, and keeps the actions that the page sends. */
export async function scripted(page: Page, first: Snapshot, drawn = ".yx-slot", screen = "t") {
  let table = first;
  let socket: WebSocketRoute | undefined;
  let seq = 0;
  const sent: string[] = [];
  let reply: object | undefined = { type: "ack" };
  const send = (message: object) => socket?.send(JSON.stringify({ seq: ++seq, ...message }));
  await page.routeWebSocket(/\/socket$/, (opened) => {
    socket = opened;
    opened.onMessage((message) => {
      const { type, ref, action } = JSON.parse(String(message));
      if (type === "action") sent.push(action);
      if (type === "ping") opened.send('{"type":"pong"}');
      else if (type === "hello") send({ type: "snapshot", table });
      else if (reply) opened.send(JSON.stringify({ ...reply, ref }));
    });
  });
  // A move that gets no reply comes here next, and fares no better.
  await page.route("**/actions", () => {});
  await page.goto(`./#/${screen}/scripted`);
  await page.locator(drawn).first().waitFor();
  return {
    sent,
    /** Refuses moves from now on, or with no code loses them. */
    refuse(code?: string) {
      reply = code ? { type: "error", error: { code, message: "no" } } : undefined;
    },
    /** Sends reactions, and nothing else. */
    react(...reactions: { seat: number; reaction: string; delay?: number }[]) {
      send({ type: "update", patch: [], reactions });
    },
    /** Changes the table as a server does in play, so that a statement is news. */
    patch: (patch: Change[]) => send({ type: "update", patch }),
    /** Moves on to another scene, under a new prompt. */
    async show(next: Snapshot, events: unknown[] = []) {
      table = { ...next, prompt: next.prompt && { ...next.prompt, id: seq + 1 } };
      send({ type: "update", table, events });
    },
  };
}
