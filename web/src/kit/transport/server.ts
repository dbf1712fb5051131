import type { Created } from "../wire/dispatch.gen";
import type { Joined, Joining } from "../wire/table.gen";
import { insist, request, write } from "./http";
import { openSocket } from "./socket";
import type { Feed, Place, Transport, Watcher } from "./transport";

const table = (id: string) => `api/tables/${encodeURIComponent(id)}`;

const JOIN_PATIENCE_MS = 15_000;

function join(id: string, joining: Joining) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), JOIN_PATIENCE_MS);
  return insist<Joined>(`${table(id)}/join`, { body: joining }, patience.signal);
}

/** A move goes on the open socket, and else by the route. It counts once, even if both arrive. */
function watch({ id, token, stage }: Place, watcher: Watcher): Feed {
  const { restart, close, play } = openSocket(`${table(id)}/socket`, { token, stage }, watcher);
  return {
    restart,
    close,
    async answer(answer, giveUp) {
      if (!(await play(answer))) await insist(`${table(id)}/actions`, { body: answer, token }, giveUp);
    },
  };
}

function queryOf(values: Record<string, number | boolean | undefined>) {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return given.length ? `?${given.map((pair) => pair.join("=")).join("&")}` : "";
}

/** The server that the page came from. */
export const serverTransport: Transport = {
  server: () => request("api/server"),
  games: () => request("api/games"),
  describe: (game, seats) => request(`api/games/${encodeURIComponent(game)}${queryOf({ seats })}`),
  tool: (game, name, question) => request(`api/games/${game}/tools/${name}`, { body: question }),
  find: async (code) => (await request<Created>(`api/codes/${encodeURIComponent(code)}`)).id,
  snapshot: ({ id, token }) => request(table(id), { token }),
  record: (id, match, deal) => request(`${table(id)}/record${queryOf({ match, deal })}`),
  hint: ({ id, token }) => request(`${table(id)}/hint`, { token }),
  study: (name, record, query) => request(`api/records/${name}${queryOf(query)}`, { body: record }),
  order: ({ id, token }, name, body) => write(`${table(id)}/${name}`, body, token),
  create: async (setup) => (await write<Created>("api/tables", setup)).id,
  join,
  watch,
};
