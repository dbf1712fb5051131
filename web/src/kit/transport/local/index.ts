import type { Created } from "../../wire/dispatch.gen";
import { Refusal, type Transport } from "../transport";
import { ask, follow } from "./engine";

/** Tables in this browser: the same rules and bots, in a Worker. */
export const localTransport: Transport = {
  server: async () => ({ invite_url: "" }),
  games: () => ask({ name: "games" }),
  describe: (game, seats) => ask({ name: "describe", game, seats }),
  tool: (game, tool, question) => ask({ name: "tool", game, tool }, question),
  find: () => Promise.reject(new Refusal("no_table")),
  snapshot: (place) => ask({ name: "snapshot", ...place }),
  record: (id, match, deal) => ask({ name: "record", id, match, deal }),
  hint: (place) => ask({ name: "hint", ...place }),
  study: (name, record, query) => ask({ ...query, name }, record),
  order: (place, name, body) => ask({ name, ...place }, body),
  create: async (setup) => (await ask<Created>({ name: "create" }, setup)).id,
  join: (id, joining) => ask({ name: "join", id }, joining),
  watch: follow,
};
