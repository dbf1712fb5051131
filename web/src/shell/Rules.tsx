import type { GameEntry, RulesProps } from "../kit/game";
import { Pending } from "../kit/ui/Status";
import { useLoad } from "../kit/ui/useLoad";

export function Rules({ game, given }: RulesProps & { game: GameEntry }) {
  const load = useLoad(game.loadRules);
  return load.value ? <load.value.default given={given} /> : <Pending load={load} />;
}
