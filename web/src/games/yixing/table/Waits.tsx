import { useState } from "preact/hooks";
import { Icon } from "../../../kit/ui/Icon";
import { Sheet } from "../../../kit/ui/Sheet";
import { WaitGroups, WantedTiles } from "../coach/Prospect";
import type { Wait } from "../wire.gen";
import { t } from "./texts";
import "./styles/waits.css";

/** The tag on a tile whose discard leaves the hand ready. */
export const ReadyMark = () => <span class="yx-ready">{t("mark_ready")}</span>;

/** A ready hand's waits, under the house rule that shows them. A tap opens each one in full. */
export function Waits({ waits }: { waits: Wait[] }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <div class="yx-waits">
        <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
          <span class="visually-hidden">{t("waits")}</span>
          <WaitGroups waits={waits} />
          <Icon name="forward" />
        </button>
      </div>
      {open && (
        <Sheet title={t("waits")} onClose={() => setOpen(false)}>
          <div class="yx-all-waits">
            <WantedTiles prospect={{ waits, improving: [] }} />
          </div>
        </Sheet>
      )}
    </>
  );
}
