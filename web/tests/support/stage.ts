import type { Page, WebSocketRoute } from "@playwright/test";
import type { Snapshot } from "../../src/wire/table.gen";

/** Opens the table screen on a given snapshot, and keeps the actions that the page sends. */
export async function stage(page: Page, first: Snapshot, drawn = ".yx-slot") {
  let table = first;
  let socket: WebSocketRoute | undefined;
  let seq = 0;
  const sent: string[] = [];
  const send = (message: object) => socket?.send(JSON.stringify({ seq: ++seq, ...message }));
  await page.routeWebSocket(/\/socket$/, (opened) => {
    socket = opened;
    opened.onMessage((message) => {
      if (JSON.parse(String(message)).type === "ping") opened.send('{"type":"pong"}');
      else send({ type: "snapshot", table });
    });
  });
  await page.route("**/actions", (route) => {
    sent.push(route.request().postDataJSON().action);
    return route.fulfill({ json: {} });
  });
  await page.goto("./#/t/staged");
  await page.locator(drawn).first().waitFor();
  return {
    sent,
    /** Moves on to another scene, under a new prompt. */
    async show(next: Snapshot, events: unknown[] = []) {
      table = { ...next, prompt: next.prompt && { ...next.prompt, id: seq + 1 } };
      send({ type: "update", table, events });
    },
  };
}
