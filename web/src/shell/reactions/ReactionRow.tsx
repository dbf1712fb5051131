import { useTask } from "../../kit/ui/useTask";
import type { Session } from "../session";
import { Picture, REACTIONS } from "./Picture";
import { t } from "./texts";
import "./reaction-row.css";

/** A button for each reaction. `onSent` closes the sheet that they are in, so that the sender sees it too. */
export function ReactionRow({ session, onSent }: { session: Session; onSent(): void }) {
  const [, run] = useTask();
  return (
    <fieldset class="reaction-row" aria-label={t("reactions")}>
      {REACTIONS.map((reaction) => (
        <button
          key={reaction}
          type="button"
          aria-label={t(reaction)}
          title={t(reaction)}
          onClick={() => run(() => session.order("react", { reaction }).then(onSent))}
        >
          <Picture reaction={reaction} />
        </button>
      ))}
    </fieldset>
  );
}
