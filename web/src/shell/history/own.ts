import type { GameEntry, Own } from "../../kit/game";
import { loadCatalogs } from "../../kit/options/catalog";
import { lastChoices, lastSeats } from "../start/choices";
import { catchUpEverywhere } from "./catch-up";
import { playedMatches } from "./store";

/** What a game's tools may know of this device's player. */
export const ownIn = (game: GameEntry): Own => ({
  rules: async () => lastChoices((await loadCatalogs(game))(lastSeats(game.name)).info).options,
  async deals() {
    await catchUpEverywhere();
    return playedMatches.items
      .peek()
      .filter((played) => played.game === game.name && !played.gone)
      .flatMap(({ table, match, seat, at, deals }) =>
        Array.from({ length: deals }, (_, later) => ({ table, match, seat, at, deal: deals - later })),
      );
  },
});
