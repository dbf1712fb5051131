import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { SeatMark } from "../../../kit/seats/SeatMark";
import { Button } from "../../../kit/ui/Button";
import { ConfirmSheet } from "../../../kit/ui/ConfirmSheet";
import { HoldToReveal } from "../pieces/HoldToReveal";
import { Mask } from "../pieces/Mask";
import { seatsUpTo } from "./deal";
import { t } from "./texts";

/** The secret, in the same words for the outliar and for an insider. */
export function Suspect({ seat, heading = t("suspect") }: { seat: number; heading?: string }) {
  return (
    <span class="aid-suspect" data-suspect={seat}>
      {heading}
      <span class="aid-large">
        <SeatMark seat={seat - 1} />
      </span>
    </span>
  );
}

export function Covered() {
  return (
    <>
      <Mask />
      {t("hold")}
    </>
  );
}

export function HoldToSee(props: { onHide?(): void; children: ComponentChildren }) {
  return <HoldToReveal class="aid-stage aid-hold" label={<Covered />} {...props} />;
}

interface ConfirmedProps {
  label: string;
  warning: string;
  variant: "primary" | "quiet";
  onConfirm(): void;
}

/** A button that asks first. */
export function Confirmed({ label, warning, variant, onConfirm }: ConfirmedProps) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button variant={variant} large={variant === "primary"} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <ConfirmSheet
          title={label}
          warning={warning}
          no={t("cancel")}
          yes={label}
          onConfirm={onConfirm}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

/** The seats in a row, with those before `current` ticked off. */
export function Progress({ players, current }: { players: number; current: number }) {
  return (
    <ol class="aid-progress" aria-hidden="true">
      {seatsUpTo(players).map((seat) => (
        <li key={seat} data-done={seat < current} data-current={seat === current}>
          {seat}
        </li>
      ))}
    </ol>
  );
}
