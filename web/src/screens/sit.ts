import { holdSeat } from "../device/seats";
import { playerName } from "../device/settings";
import { cannotSave } from "../device/storage";
import { standalone, transport } from "../transport";
import { cannotSaveTables, deletePages } from "../transport/local/pages";
import { toast } from "../ui/notices";
import type { SeatInfo, Setup } from "../wire/table.gen";
import { links, route } from "./route";
import { t } from "./texts";

/** The kind of seat that a person takes. Any other kind names a bot. */
export const HUMAN = "human";

export const isFree = ({ name, bot }: SeatInfo) => !name && !bot;

export function keepSeat(id: string, game: string, token: string, guests?: string[]) {
  const dropped = holdSeat({ id, token, guests, game, over: false });
  if (standalone) for (const seat of dropped) deletePages(seat.id);
  if (cannotSave.peek() || (standalone && cannotSaveTables.peek())) toast(t("cannotSave"));
}

/** `number` tells apart those who give no name. */
async function join(id: string, name: string, number?: number) {
  const unnamed = number ? `${t("player")} ${number}` : t("player");
  return (await transport.join(id, name.trim() || unnamed)).token;
}

export async function takeSeat(id: string, game: string, number?: number) {
  keepSeat(id, game, await join(id, playerName.peek(), number));
}

async function seatParty(id: string, game: string, names: string[]) {
  const tokens: string[] = [];
  for (const name of names) tokens.push(await join(id, name, tokens.length + 1));
  keepSeat(id, game, tokens[0] ?? "", tokens.slice(1));
}

/** Opens a new table so that Back leads home. `party` names the people who share this device. */
export async function sitAtNewTable(setup: Setup, party?: string[]) {
  const id = await transport.create(setup);
  try {
    await (party ? seatParty(id, setup.game, party) : takeSeat(id, setup.game));
  } catch (error) {
    if (standalone) deletePages(id);
    throw error;
  }
  if (route.peek().screen) location.replace(links.table(id));
  else location.assign(links.table(id));
}
