import { useState } from "preact/hooks";
import { findGame } from "../../games";
import { isHost } from "../../kit/seats/presence";
import { isFree } from "../../kit/seats/sit";
import { transport } from "../../kit/transport";
import { Button } from "../../kit/ui/Button";
import { ConfirmSheet } from "../../kit/ui/ConfirmSheet";
import { Field } from "../../kit/ui/controls";
import { Sheet } from "../../kit/ui/Sheet";
import { useTask } from "../../kit/ui/useTask";
import { HUMAN, type Seating } from "../../kit/wire/table.gen";
import { describeBot, seatNames } from "../bots";
import { RecoverSeat } from "../door/RecoverSeat";
import { SeatedFace } from "../faces/OwnFace";
import type { SessionProps } from "../props";
import { levelOf, pickBot } from "../start/choices";
import { t as common } from "../texts";
import { Rename } from "./Rename";
import { t } from "./texts";

/** What can be done with one seat. Each choice takes effect at once and closes the sheet. */
export function SeatSheet({ session, table, at, onClose }: SessionProps & { at: number; onClose(): void }) {
  const [, run] = useTask();
  const [asking, setAsking] = useState(false);
  const game = findGame(table.game);
  const seat = table.seats[at];
  if (!seat) return null;
  const names = seatNames(table.seats);
  const own = at === table.seat;
  const arrange = (change: Omit<Seating, "seat">) =>
    session.order("seats", { seat: at, ...change }).then(onClose);
  const seatBot = async (level: string) =>
    arrange({ occupant: pickBot(await transport.describe(table.game, names.length), level) });
  const remove = () => run(() => arrange({ occupant: HUMAN }));
  return (
    <Sheet title={names[at] ?? ""} class="seat-sheet" onClose={onClose}>
      <div class="stack">
        <section class="card">
          {own && (
            <Field stacked label={common(table.circle ? "face" : "name")}>
              {table.circle ? (
                <SeatedFace session={session} />
              ) : (
                <Rename session={session} name={seat.name} onDone={onClose} />
              )}
            </Field>
          )}
          {!seat.name && (
            <Field stacked label={t(seat.bot ? "botLevel" : "giveToBot")}>
              {game?.levels.map((level) => (
                <Button
                  key={level}
                  aria-pressed={levelOf(table.game, seat.bot) === level}
                  onClick={() => run(() => seatBot(level))}
                >
                  {describeBot(level, game?.bots)}
                </Button>
              ))}
            </Field>
          )}
          {isHost(table) && (
            <Field stacked label={t("swap")}>
              {names.map(
                (name, other) =>
                  other !== at && (
                    <Button key={other} onClick={() => run(() => arrange({ swap_with: other }))}>
                      {name}
                    </Button>
                  ),
              )}
            </Field>
          )}
        </section>
        <RecoverSeat session={session} table={table} seat={at} />
        {!own && !isFree(seat) && (
          <Button
            icon="close"
            class="seat-remove"
            onClick={table.deputy && seat.name ? () => setAsking(true) : remove}
          >
            {t("remove")}
          </Button>
        )}
      </div>
      {asking && (
        <ConfirmSheet
          title={t("removeAsk", { name: seat.name })}
          warning={t("removeMeans", { name: seat.name })}
          no={t("keepSeated")}
          yes={t("remove")}
          onConfirm={remove}
          onClose={() => setAsking(false)}
        />
      )}
    </Sheet>
  );
}
