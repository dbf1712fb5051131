import { holdSeat } from "../device/seats";
import { playerName } from "../device/settings";
import { cannotSave } from "../device/storage";
import { transport } from "../transport";
import { toast } from "../ui/notices";
import type { Setup } from "../wire/table.gen";
import { links } from "./route";
import { t } from "./texts";

/** The kind of seat that a person takes. Any other kind names a bot. */
export const HUMAN = "human";

export async function takeSeat(id: string, game: string) {
  const { token } = await transport.join(id, playerName.peek().trim() || t("player"));
  holdSeat({ id, token, game, over: false });
  if (cannotSave.peek()) toast(t("cannotSave"));
}

/** Opens a new table in place of this screen, so that Back leads home. */
export async function sitAtNewTable(setup: Setup) {
  const id = await transport.create(setup);
  await takeSeat(id, setup.game);
  location.replace(links.table(id));
}
