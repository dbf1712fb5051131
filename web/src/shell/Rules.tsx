import type { GameEntry, RulesProps } from "../kit/game";
import { Sheet } from "../kit/ui/Sheet";
import { Pending } from "../kit/ui/Status";
import { useLoad } from "../kit/ui/useLoad";
import { t } from "./texts";

type GameRulesProps = RulesProps & { game: GameEntry };

export function Rules({ game, given }: GameRulesProps) {
  const load = useLoad(game.loadRules);
  return load.value ? <load.value.default given={given} /> : <Pending load={load} />;
}

export function RulesSheet({ onClose, ...rules }: GameRulesProps & { onClose(): void }) {
  return (
    <Sheet wide title={t("rulesOf", { game: rules.game.t("title") })} onClose={onClose}>
      <Rules {...rules} />
    </Sheet>
  );
}
