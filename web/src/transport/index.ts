import type { Created } from "../wire/httpapi.gen";
import { insist, request } from "./http";
import { openSocket } from "./socket";
import type { Transport } from "./transport";

const table = (id: string) => `api/tables/${encodeURIComponent(id)}`;

/** The server that the page came from. Nothing else in the page touches the network. */
export const transport: Transport = {
  describe: (game) => request(`api/games/${encodeURIComponent(game)}`),
  create: async (setup) => (await request<Created>("api/tables", { body: setup })).id,
  join: (id, name) => request(`${table(id)}/join`, { body: { name } }),
  answer: ({ id, token }, answer, giveUp) => insist(`${table(id)}/actions`, { body: answer, token }, giveUp),
  watch: ({ id, token }, watcher) => openSocket(`${table(id)}/socket`, token, watcher),
};
