import { draft } from "../../kit/device/drafts";
import { isRecord } from "../../kit/device/storage";
import { offered, type Values } from "../../kit/options/values";
import { transport } from "../../kit/transport";
import type { Settings, Snapshot } from "../../kit/wire/table.gen";
import { lastChoices } from "../start/choices";

const keptFor = (id: string, game: string) => draft(`lobby/${id}/${game}`, isRecord);

/** Notes a lobby's size and house rules, which the server drops when the game changes. */
export function keepSettings(id: string, game: string, seats: number, options: Values) {
  keptFor(id, game).value = { seats, options };
}

/** The change to a game as this lobby last had it, or else with the house rules that this browser last chose. */
export async function settingsFor(
  id: string,
  game: string,
  { seats: now, circle }: Snapshot,
): Promise<Settings> {
  const kept = keptFor(id, game).peek();
  const { min_seats, max_seats } = await transport.describe(game);
  const wanted = Math.max(Number(kept?.seats ?? now.length), now.filter(({ name }) => name).length);
  const seats = Math.min(max_seats, Math.max(min_seats, wanted));
  const info = await transport.describe(game, seats);
  // The server gives a circle's table the circle's own.
  const usual = circle ? undefined : lastChoices(info).options;
  return {
    game,
    seats,
    options: isRecord(kept?.options) ? offered(info.options, kept.options) : usual,
  };
}
