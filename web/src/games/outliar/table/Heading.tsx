import type { Board } from "../wire.gen";
import { t } from "./texts";

/** The limit on rounds is shown once it is this near. */
const LAST_ROUNDS = 5;

/** Which round of which game it is. */
export function Heading({ board: { game, games, round, max_rounds: most } }: { board: Board }) {
  return (
    <>
      <h1>{t(most - round < LAST_ROUNDS ? "last_rounds" : "round", { round, most })}</h1>
      <p>{t("game", { game, games })}</p>
    </>
  );
}
