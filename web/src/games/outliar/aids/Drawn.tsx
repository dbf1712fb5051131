import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { SeatMark } from "../../../kit/seats/SeatMark";
import { Button } from "../../../kit/ui/Button";
import { Mask } from "../pieces/Mask";
import { TableSize, tableSize } from "../rules/TableSize";
import { dealAtRandom } from "./deal";
import { Confirmed } from "./parts";
import type { Draw } from "./saved";
import { t } from "./texts";

interface DrawnProps {
  saved: Signal<Draw | null>;
  intro: string;
  /** More fields for the form. */
  fields?: ComponentChildren;
  /** Shows the seats their suspects, and gives null once all have seen theirs. */
  showing(draw: Draw): ComponentChildren;
}

function Answer({ outliar, decoy }: Draw) {
  return (
    <div class="aid-stage" role="status" data-outliar={outliar} data-decoy={decoy}>
      <h2>{t("outliarWas")}</h2>
      <span class="aid-large">
        <SeatMark seat={outliar - 1} />
      </span>
      <p>
        {t("decoyWas")} <SeatMark seat={decoy - 1} />
      </p>
    </div>
  );
}

/** The course of a game drawn on one device: the form, the showing, play, and the answer. */
export function Drawn({ saved, intro, fields, showing }: DrawnProps) {
  const draw = saved.value;
  const set = (next: Draw | null) => {
    saved.value = next;
  };
  const start = () =>
    set({ ...dealAtRandom(tableSize.value), players: tableSize.value, step: 0, revealed: false });

  if (!draw) {
    return (
      <div class="aid stack">
        <p class="aid-intro">{intro}</p>
        <section class="card">
          <TableSize />
          {fields}
        </section>
        <Button variant="primary" large onClick={start}>
          {t("draw")}
        </Button>
      </div>
    );
  }
  if (draw.revealed) {
    return (
      <div class="aid stack">
        <Answer {...draw} />
        <Button variant="primary" large onClick={() => set(null)}>
          {t("nextGame")}
        </Button>
      </div>
    );
  }
  const reveal = () => set({ ...draw, revealed: true });
  return (
    <div class="aid stack">
      {showing(draw) ?? (
        <>
          <div class="aid-stage">
            <Mask />
            <h2>{t("play")}</h2>
            <p>{t("playHint")}</p>
          </div>
          <Confirmed variant="primary" label={t("reveal")} warning={t("revealWarning")} onConfirm={reveal} />
        </>
      )}
      <Confirmed
        variant="quiet"
        label={t("restart")}
        warning={t("restartWarning")}
        onConfirm={() => set(null)}
      />
    </div>
  );
}
