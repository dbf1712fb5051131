import { useLayoutEffect } from "preact/hooks";
import { SeatMark } from "../../../kit/seats/SeatMark";
import { Icon } from "../../../kit/ui/Icon";
import { HoldToReveal } from "../pieces/HoldToReveal";
import { Mask } from "../pieces/Mask";
import { suspectShown } from "../settings";
import { t } from "./texts";

/** The seat that the viewer was shown. It rises above the button, clear of the finger. */
export function Suspect({ seat, name, open }: { seat: number; name: string; open?: boolean }) {
  const who = (
    <b data-suspect={seat}>
      <SeatMark seat={seat} /> <bdi>{name}</bdi>
    </b>
  );
  const reminder = <small>{t("reminder")}</small>;
  if (open || suspectShown.value) {
    return (
      <p class="ol-hold ol-suspect">
        <Mask />
        <span>
          <span class="visually-hidden">{t("suspect")}</span>
          {who}
          {reminder}
        </span>
      </p>
    );
  }
  return (
    <HoldToReveal
      class="ol-suspect"
      label={
        <>
          <Mask />
          <span>
            {t("hold_suspect")}
            {reminder}
          </span>
        </>
      }
    >
      <Mask />
      <span class="ol-unmasked">
        {t("suspect")}
        {who}
        {reminder}
      </span>
    </HoldToReveal>
  );
}

interface UnveilProps {
  onChange(held: boolean): void;
}

function WhileHeld({ onChange }: UnveilProps) {
  useLayoutEffect(() => {
    onChange(true);
    return () => onChange(false);
  }, [onChange]);
  return <EyeLabel />;
}

function EyeLabel() {
  return (
    <>
      <Icon name="eye" />
      <span class="visually-hidden">{t("hold_cards")}</span>
    </>
  );
}

/** Turns the viewer's hidden cards face up while it is held. */
export function Unveil({ onChange }: UnveilProps) {
  return (
    <HoldToReveal class="ol-unveil" label={<EyeLabel />}>
      <WhileHeld onChange={onChange} />
    </HoldToReveal>
  );
}
