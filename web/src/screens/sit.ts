import { holdSeat } from "../device/seats";
import { playerName } from "../device/settings";
import { cannotSave } from "../device/storage";
import { transport } from "../transport";
import { toast } from "../ui/notices";
import type { SeatInfo, Setup } from "../wire/table.gen";
import { links, route } from "./route";
import { t } from "./texts";

/** The kind of seat that a person takes. Any other kind names a bot. */
export const HUMAN = "human";

export const isFree = ({ name, bot }: SeatInfo) => !name && !bot;

export function keepSeat(id: string, game: string, token: string) {
  holdSeat({ id, token, game, over: false });
  if (cannotSave.peek()) toast(t("cannotSave"));
}

/** `number` tells apart those who give no name. */
export async function takeSeat(id: string, game: string, number?: number) {
  const unnamed = number ? `${t("player")} ${number}` : t("player");
  keepSeat(id, game, (await transport.join(id, playerName.peek().trim() || unnamed)).token);
}

/** Opens a new table so that Back leads home. */
export async function sitAtNewTable(setup: Setup) {
  const id = await transport.create(setup);
  await takeSeat(id, setup.game);
  if (route.peek().screen) location.replace(links.table(id));
  else location.assign(links.table(id));
}
