import { explain } from "../../kit/i18n/errors";
import { toast } from "../../kit/ui/notices";
import type { Reaction } from "../../kit/wire/game.gen";
import type { Session } from "../session";
import { Picture, REACTIONS } from "./Picture";
import { t } from "./texts";
import "./reaction-row.css";

/** A button for each reaction. A tap closes the sheet that they are in, so that the sender sees it too. */
export function ReactionRow({ session, onClose }: { session: Session; onClose(): void }) {
  function react(reaction: Reaction) {
    onClose();
    session.order("react", { reaction }).catch((error) => toast(...explain(error)));
  }
  return (
    <fieldset class="reaction-row" aria-label={t("reactions")}>
      {REACTIONS.map((reaction) => (
        <button
          key={reaction}
          type="button"
          aria-label={t(reaction)}
          title={t(reaction)}
          onClick={() => react(reaction)}
        >
          <Picture reaction={reaction} />
        </button>
      ))}
    </fieldset>
  );
}
