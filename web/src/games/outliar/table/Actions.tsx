import { useState } from "preact/hooks";
import { Button } from "../../../kit/ui/Button";
import { Sheet } from "../../../kit/ui/Sheet";
import { ActionIcon, VERBS } from "../pieces/ActionIcon";
import { t as piece } from "../pieces/names";
import { t } from "./texts";

interface ActionsProps {
  legal: string[];
  /** The viewer's sealed choice, or "". */
  chosen: string;
  onAnswer(action: string): void;
}

/** A round's five choices. Detonating asks first. */
export function Actions({ legal, chosen, onAnswer }: ActionsProps) {
  const [confirming, setConfirming] = useState(false);
  const cancel = () => setConfirming(false);
  return (
    <div class="ol-actions">
      {VERBS.map((verb) => (
        <button
          key={verb}
          type="button"
          data-action={verb}
          data-chosen={chosen === verb}
          disabled={!legal.includes(verb)}
          onClick={() => (verb === "detonate" ? setConfirming(true) : onAnswer(verb))}
        >
          <ActionIcon verb={verb} />
          <b>{piece(verb)}</b>
          <small>{t(`help_${verb}`)}</small>
        </button>
      ))}
      {confirming && legal.includes("detonate") && (
        <Sheet
          title={t("confirm")}
          class="ol-confirm"
          onClose={cancel}
          footer={
            <>
              <Button onClick={cancel}>{t("confirm_no")}</Button>
              <Button variant="primary" onClick={() => onAnswer("detonate")}>
                {t("confirm_yes")}
              </Button>
            </>
          }
        >
          <div class="ol-twist">
            <ActionIcon verb="detonate" />
            <strong>{t("confirm_means")}</strong>
            <p>{t("confirm_risk")}</p>
          </div>
        </Sheet>
      )}
    </div>
  );
}
