import { defineTexts } from "../i18n";
import { Button } from "../ui/Button";
import { CONTINUE } from "../wire/table.gen";
import type { PromptSignals } from "./usePrompt";

const t = defineTexts("onward", {
  en: { wait: "Waiting…", waiting_for: "Waiting for {{names}}" },
  zh: { wait: "请稍候…", waiting_for: "等待{{names}}" },
  ja: { wait: "お待ちください", waiting_for: "{{names}}を待っています" },
});

/** The way on to the next deal: its button, and then who has yet to press theirs. */
export function Continue({ label, names, asked }: { label: string; names: string[]; asked: PromptSignals }) {
  if (asked.legal.value.includes(CONTINUE)) {
    return (
      <Button variant="primary" data-action={CONTINUE} onClick={() => asked.answer(CONTINUE)}>
        {label}
      </Button>
    );
  }
  const table = asked.table.value;
  const others = table.waiting_for.filter((seat) => seat !== table.seat).map((seat) => names[seat]);
  return (
    <p class="onward-waiting">
      {asked.sending.value || (others.length ? t("waiting_for", { names: others.join(" · ") }) : t("wait"))}
    </p>
  );
}
