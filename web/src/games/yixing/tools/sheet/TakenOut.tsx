import { Button, IconButton } from "../../../../kit/ui/Button";
import { useTask } from "../../../../kit/ui/useTask";
import { refusals } from "../../refusals";
import { t as table } from "../../table/texts";
import { Payments } from "../hand/Verdict";
import { t } from "../texts";
import { discard, putBack } from "./corrections";
import { BLANK } from "./entry";
import { type Evening, type TakenOut as Taken, unsent } from "./evenings";
import { summary } from "./words";

/** The hands that were undone or deleted, each of which can be put back. */
export function TakenOut({ evening }: { evening: Evening }) {
  const [, run] = useTask(refusals);
  if (!evening.takenOut?.length) return null;
  const restore = async (taken: Taken) => {
    const inForm = JSON.stringify(unsent.peek()) === JSON.stringify(taken.row.entry);
    if ((await putBack(evening, taken)) && inForm) unsent.value = BLANK;
  };
  return (
    <section class="stack" aria-label={t("taken_out")}>
      <h2>{t("taken_out")}</h2>
      {evening.takenOut.map((taken) => (
        <div key={taken.at} class="card yt-earlier">
          <b>
            {table("hand", { hand: taken.at + 1 })} · {summary(taken.row)}
          </b>
          <Button onClick={() => run(() => restore(taken))}>{t("put_back")}</Button>
          <IconButton
            icon="close"
            label={t("discard_row", { hand: taken.at + 1 })}
            onClick={() => discard(evening, taken)}
          />
          <Payments names={evening.names} payments={taken.row.payments} />
        </div>
      ))}
    </section>
  );
}
