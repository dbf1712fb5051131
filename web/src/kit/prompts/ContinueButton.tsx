import { defineTexts } from "../i18n";
import { Button } from "../ui/Button";
import type { Snapshot } from "../wire/table.gen";
import type { PromptSignals } from "./usePrompt";

const t = defineTexts("onward", {
  en: { wait: "Waiting…", waiting_for: "Waiting for {{names}}" },
  zh: { wait: "请稍候…", waiting_for: "等待{{names}}" },
  ja: { wait: "お待ちください", waiting_for: "{{names}}を待っています" },
});

interface ContinueProps {
  label: string;
  table: Snapshot;
  names: string[];
  legal: string[];
  /** Said in place of who is awaited, while the answer is on its way. */
  sending: string;
  onAnswer(action: string): void;
}

/** The way on to the next deal: its button, and then who has yet to press theirs. */
export function ContinueButton({ label, table, names, legal, sending, onAnswer }: ContinueProps) {
  if (legal.includes("continue")) {
    return (
      <Button variant="primary" data-action="continue" onClick={() => onAnswer("continue")}>
        {label}
      </Button>
    );
  }
  const others = table.waiting_for.filter((seat) => seat !== table.seat).map((seat) => names[seat]);
  return (
    <p class="onward-waiting">
      {sending || (others.length ? t("waiting_for", { names: others.join(" · ") }) : t("wait"))}
    </p>
  );
}

/** The same, for a table that keeps its prompt in signals. */
export function Continue({ label, names, asked }: { label: string; names: string[]; asked: PromptSignals }) {
  const { table, legal, sending, answer } = asked;
  return (
    <ContinueButton
      label={label}
      table={table.value}
      names={names}
      legal={legal.value}
      sending={sending.value}
      onAnswer={answer}
    />
  );
}
