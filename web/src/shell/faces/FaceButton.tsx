import { useState } from "preact/hooks";
import { Face } from "../../kit/seats/Face";
import { Button } from "../../kit/ui/Button";
import { Icon } from "../../kit/ui/Icon";
import { lazySheet } from "../../kit/ui/lazySheet";
import { t } from "../texts";
import type { FaceChoice } from "./FaceSheet";
import "./face-button.css";

const FaceSheet = lazySheet(async () => (await import("./FaceSheet")).FaceSheet);

/** A person's face, which opens the choice of another. */
export function FaceButton({ label = t("face"), ...choice }: FaceChoice & { label?: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button class="face-button" aria-label={label} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Face seat={choice.seat} animal={choice.face} />
        <Icon name="down" />
      </Button>
      {open && <FaceSheet {...choice} title={label} onClose={() => setOpen(false)} />}
    </>
  );
}
