import { holdSeat } from "../device/seats";
import { playerName } from "../device/settings";
import { cannotSave, isRecord, isString, stored } from "../device/storage";
import { tidyName } from "../i18n/names";
import { links, route } from "../links/route";
import { standalone, transport } from "../transport";
import { cannotSaveTables, deleteEntries } from "../transport/local/entries";
import { newNonce } from "../transport/nonce";
import { Refusal } from "../transport/transport";
import { toast } from "../ui/notices";
import type { Joining, SeatInfo, Setup } from "../wire/table.gen";
import { isPersonFace } from "./casting";
import type { PersonFace } from "./faces";
import { t } from "./sit-texts";

/** The face that this browser asks for, once one has been chosen. */
export const playerFace = stored<PersonFace | undefined>("face", undefined, isPersonFace);

/** Someone who is about to sit down. */
type Person = Omit<Joining, "nonce">;

export const isFree = ({ name, bot }: SeatInfo) => !name && !bot;

/** Remembers a seat on this device, and warns if it cannot be saved. */
export function keepSeat(id: string, game: string, token: string, guests?: string[]) {
  const dropped = holdSeat({ id, token, guests, game, over: false });
  if (standalone) for (const seat of dropped) deleteEntries(seat.id);
  if (cannotSave.peek() || (standalone && cannotSaveTables.peek())) toast(t("cannotSave"));
}

/** The name to join by. `number` tells apart those who give none. */
export const nameOr = (typed: string, number?: number) =>
  tidyName(typed) || (number ? `${t("player")} ${number}` : t("player"));

const isJoining = (value: unknown) => isRecord(value) && [value.name, value.nonce].every(isString);

/** By table, each join that has had no reply. Its nonce is the only way to the seat that it may have taken. */
const unanswered = stored(
  "joining",
  {},
  (value): value is Record<string, Joining> => isRecord(value) && Object.values(value).every(isJoining),
);

function settle(id: string) {
  const { [id]: _, ...others } = unanswered.peek();
  unanswered.value = others;
}

async function join(id: string, person: Person) {
  const joining = { ...person, nonce: unanswered.peek()[id]?.nonce ?? newNonce() };
  unanswered.value = { ...unanswered.peek(), [id]: joining };
  try {
    const { token } = await transport.join(id, joining);
    settle(id);
    return token;
  } catch (error) {
    if (
      error instanceof Refusal &&
      (error.final || ["table_full", "table_locked", "barred"].includes(error.code))
    )
      settle(id);
    throw error;
  }
}

/** Joins a table with the player's name and face, and remembers the seat. */
export async function takeSeat(id: string, game: string, number?: number) {
  keepSeat(id, game, await join(id, { name: nameOr(playerName.peek(), number), face: playerFace.peek() }));
}

/** Sends again a join whose reply never came, which may hold a seat that nobody else can use. */
export async function resumeJoin(id: string, game: string) {
  const joining = unanswered.peek()[id];
  if (joining) keepSeat(id, game, await join(id, joining));
}

async function seatParty(id: string, game: string, party: Person[]) {
  const tokens: string[] = [];
  for (const { name, face } of party)
    tokens.push(await join(id, { name: nameOr(name, tokens.length + 1), face }));
  keepSeat(id, game, tokens[0] ?? "", tokens.slice(1));
}

/** Opens a new table so that Back leads home, or to its circle. `party` is the people who share this device. */
export async function sitAtNewTable(setup: Setup, party?: Person[]) {
  const id = await transport.create(setup);
  try {
    await (party ? seatParty(id, setup.game, party) : takeSeat(id, setup.game));
  } catch (error) {
    if (standalone) deleteEntries(id);
    throw error;
  }
  if (route.peek().screen && !setup.circle) location.replace(links.table(id));
  else location.assign(links.table(id));
}
