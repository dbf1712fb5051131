import { useState } from "preact/hooks";
import type { GameEntry } from "../../kit/game";
import { loadCatalog, problemsWith } from "../../kit/options/catalog";
import { DraftForm, LeadingPresets, Problems } from "../../kit/options/OptionsForm";
import { OptionsList } from "../../kit/options/OptionsList";
import { circles } from "../../kit/transport/circles";
import { Sheet } from "../../kit/ui/Sheet";
import { Pending } from "../../kit/ui/Status";
import { TaskButton } from "../../kit/ui/TaskButton";
import { useLoad } from "../../kit/ui/useLoad";
import { type CircleSheetProps, isOwner } from "./props";
import { t } from "./texts";

/** A circle's house rules for one game, which an owner can change. */
export function HouseRulesSheet({ circle, view, game, onClose }: CircleSheetProps & { game: GameEntry }) {
  const load = useLoad(() => loadCatalog(game));
  const stored = view.rules[game.name] ?? {};
  const [given, setGiven] = useState(stored);
  const catalog = load.value;
  const reasons = catalog ? problemsWith(catalog, given) : [];
  const save = () => circles.order(circle, "settings", { game: game.name, options: given }).then(onClose);
  const footer = isOwner(view) && (
    <TaskButton
      variant="primary"
      disabled={!catalog || reasons.length > 0}
      refusals={game.refusals}
      task={save}
    >
      {t("save")}
    </TaskButton>
  );
  return (
    <Sheet title={t("rulesOf", { game: game.t("title") })} footer={footer} onClose={onClose}>
      <div class="stack">
        {!catalog && <Pending load={load} />}
        {catalog && !isOwner(view) && <OptionsList catalog={catalog} given={stored} />}
        {catalog && isOwner(view) && (
          <>
            <LeadingPresets catalog={catalog} given={given} onChange={setGiven} />
            <DraftForm catalog={catalog} given={given} onChange={setGiven} />
            <Problems reasons={reasons} />
          </>
        )}
      </div>
    </Sheet>
  );
}
