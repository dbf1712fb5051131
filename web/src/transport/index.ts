import type { Created } from "../wire/httpapi.gen";
import { insist, request } from "./http";
import { openSocket } from "./socket";
import type { Transport } from "./transport";

const table = (id: string) => `api/tables/${encodeURIComponent(id)}`;

/** The server that the page came from. Nothing else in the page touches the network. */
export const transport: Transport = {
  server: () => request("api/server"),
  describe: (game, seats) =>
    request(`api/games/${encodeURIComponent(game)}${seats ? `?seats=${seats}` : ""}`),
  find: async (code) => (await request<Created>(`api/codes/${encodeURIComponent(code)}`)).id,
  snapshot: ({ id, token }) => request(table(id), { token }),
  order: ({ id, token }, name, body) => request(`${table(id)}/${name}`, { body, token }),
  create: async (setup) => (await request<Created>("api/tables", { body: setup })).id,
  join: (id, name) => request(`${table(id)}/join`, { body: { name } }),
  answer: ({ id, token }, answer, giveUp) => insist(`${table(id)}/actions`, { body: answer, token }, giveUp),
  watch: ({ id, token }, watcher) => openSocket(`${table(id)}/socket`, token, watcher),
};
