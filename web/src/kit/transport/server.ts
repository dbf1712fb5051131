import { circleAt, heldCircle, noteTable } from "../device/circles";
import { formerToken } from "../device/seats";
import type { Created } from "../wire/dispatch.gen";
import type { Joined, Joining, Once, Setup, Snapshot } from "../wire/table.gen";
import { asMember } from "./circles";
import { insist, queryOf, request, write } from "./http";
import { withServerKey } from "./server-key";
import { openSocket } from "./socket";
import type { Feed, Place, Transport, Watcher } from "./transport";

const table = (id: string) => `api/tables/${encodeURIComponent(id)}`;

const JOIN_PATIENCE_MS = 15_000;

function join(id: string, joining: Joining) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), JOIN_PATIENCE_MS);
  return insist<Joined>(`${table(id)}/join`, { body: joining, token: newcomerAt(id) }, patience.signal);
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

/** Who this browser is to a table where it has no seat: a member, or someone whom the host removed. */
const newcomerAt = (id: string) => circleAt(id)?.key ?? formerToken(id);

function order<T>({ id, token }: Place, name: string, body: Once) {
  if (name === "delete") return write<T>(table(id), body, token, "DELETE");
  return write<T>(`${table(id)}/${name}`, body, token ?? (name === "ask" ? newcomerAt(id) : undefined));
}

function snapshot({ id, token }: Place) {
  const ask = (shown?: string) => request<Snapshot>(table(id), { token: shown });
  return token ? ask(token) : asMember(id, ask);
}

async function create(setup: Setup) {
  const make = async (key?: string) => (await write<Created>("api/tables", setup, key)).id;
  if (!setup.circle) return withServerKey(make);
  const id = await make(heldCircle(setup.circle)?.key);
  noteTable(id, setup.circle);
  return id;
}

/** The server that the page came from. */
export const serverTransport: Transport = {
  server: () => request("api/server"),
  games: () => request("api/games"),
  describe: (game, seats) => request(`api/games/${encodeURIComponent(game)}${queryOf({ seats })}`),
  tool: (game, name, question) => request(`api/games/${game}/tools/${name}`, { body: question }),
  find: async (code) => (await request<Created>(`api/codes/${encodeURIComponent(code)}`)).id,
  snapshot,
  record: (id, match, deal) =>
    asMember(id, (token) => request(`${table(id)}/record${queryOf({ match, deal })}`, { token })),
  hint: ({ id, token }) => request(`${table(id)}/hint`, { token }),
  study: (name, record, query) => request(`api/records/${name}${queryOf(query)}`, { body: record }),
  order,
  create,
  join,
  watch,
};
