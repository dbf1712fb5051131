import { Field } from "../../ui/controls";
import type { Snapshot } from "../../wire/table.gen";
import { describeBot, seatNames } from "../bots";
import { t } from "./texts";

/** Who sits where, and how each bot plays. */
export function Seats({ table }: { table: Snapshot }) {
  const names = seatNames(table.seats);
  return (
    <section class="card seat-list">
      {table.seats.map(({ name, bot }, seat) => (
        <Field key={seat} label={names[seat] ?? ""} badge={seat === table.seat ? t("you") : undefined}>
          {bot ? describeBot(bot) : !name && t("free")}
        </Field>
      ))}
    </section>
  );
}
