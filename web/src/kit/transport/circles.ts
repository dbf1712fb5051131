import { circleAt, type HeldCircle, heldCircles, noteTable } from "../device/circles";
import type * as Wire from "../wire/circle.gen";
import type { Once, Ticket } from "../wire/table.gen";
import { queryOf, request, write } from "./http";
import { withServerKey } from "./server-key";
import { openSocket } from "./socket";
import { refusedWith, type Watcher } from "./transport";

/** A circle's socket carries little, and may be open all day. */
const QUIET_MS = 20_000;

type Access = Pick<HeldCircle, "id" | "key">;

/** What a member can ask of a circle: each order's body, and its reply. */
interface CircleOrders {
  settings: [Wire.Settings, unknown];
  profile: [Wire.Profile, unknown];
  call: [Wire.Calling, unknown];
  season: [Wire.SeasonChange, unknown];
  sheets: [Wire.Sheet, Wire.Match];
}

interface MemberOrders {
  approve: [Once, unknown];
  owner: [Wire.Owning, unknown];
  link: [Once, Ticket];
  recover: [Once, Ticket];
}

const path = (id: string, ...rest: string[]) =>
  ["api/circles", ...[id, ...rest].map(encodeURIComponent)].join("/");

/** The circles of the server that the page came from. Each write counts once, however often it is tried. */
export const circles = {
  found: (founding: Wire.Founding) =>
    withServerKey((key) => write<Wire.Admitted>("api/circles", founding, key)),
  join: (id: string, joining: Wire.Joining) => write<Wire.Admitted>(path(id, "join"), joining),
  claim: (id: string, claiming: Wire.Claiming) => write<Wire.Admitted>(path(id, "claim"), claiming),
  view: ({ id, key }: Access) => request<Wire.View>(path(id), { token: key }),
  ledger: ({ id, key }: Access, query: Wire.LedgerQuery) =>
    request<Wire.Ledger>(path(id, "ledger") + queryOf({ ...query }), { token: key }),
  order: <Name extends keyof CircleOrders>({ id, key }: Access, name: Name, body: CircleOrders[Name][0]) =>
    write<CircleOrders[Name][1]>(path(id, name), body, key),
  orderMember: <Name extends keyof MemberOrders>(
    { id, key }: Access,
    member: string,
    name: Name,
    body: MemberOrders[Name][0],
  ) => write<MemberOrders[Name][1]>(path(id, "members", member, name), body, key),
  void: ({ id, key }: Access, match: string, voiding: Wire.Voiding) =>
    write(path(id, "matches", match, "void"), voiding, key),
  remove: ({ id, key }: Access, member: string) => write(path(id, "members", member), {}, key, "DELETE"),
  delete: ({ id, key }: Access) => write(path(id), {}, key, "DELETE"),
  /** Counts the member as present, for as long as it is open. */
  listen: ({ id, key }: Access, watcher: Watcher<Wire.Message>) =>
    openSocket(path(id, "socket"), { token: key }, watcher, QUIET_MS),
};

export const isShutOut = (error: unknown) => refusedWith(error, "members_only", "bad_token");

/** Asks a table as whoever this browser is there. A circle's table does not say whose it is, so each key is tried. */
export async function asMember<T>(table: string, ask: (key?: string) => Promise<T>): Promise<T> {
  const known = circleAt(table);
  try {
    return await ask(known?.key);
  } catch (error) {
    if (known || !isShutOut(error)) throw error;
    for (const { id, key } of heldCircles.items.peek()) {
      try {
        const reply = await ask(key);
        noteTable(table, id);
        return reply;
      } catch (other) {
        if (!isShutOut(other)) throw other;
      }
    }
    throw error;
  }
}
