import { Button } from "../../../ui/Button";
import type { Snapshot } from "../../../wire/table.gen";
import { t } from "./texts";

interface OnwardProps {
  table: Snapshot;
  names: string[];
  legal: string[];
  onAnswer(action: string): void;
}

/** The way on to the next hand: its button, and then who has yet to press theirs. */
export function Onward({ table, names, legal, onAnswer }: OnwardProps) {
  if (legal.includes("continue")) {
    return (
      <Button variant="primary" data-action="continue" onClick={() => onAnswer("continue")}>
        {t("next_hand")}
      </Button>
    );
  }
  const others = table.waiting_for.filter((seat) => seat !== table.seat).map((seat) => names[seat]);
  return (
    <p class="yx-waiting">{others.length ? t("waiting_for", { names: others.join(" · ") }) : t("wait")}</p>
  );
}
