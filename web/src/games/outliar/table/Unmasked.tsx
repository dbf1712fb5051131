import { SeatMark } from "../../../kit/seats/SeatMark";
import { Mask } from "../pieces/Mask";
import type { Secrets } from "../wire.gen";
import { t } from "./texts";

/** Who the outliar is, in a replay with everything open. */
export function Unmasked({ secrets: { outliar, decoy }, names }: { secrets: Secrets; names: string[] }) {
  return (
    <p class="ol-hold ol-suspect">
      <Mask />
      <span>
        <b>
          {t("outliar")} <SeatMark seat={outliar} /> <bdi>{names[outliar]}</bdi>
        </b>
        <small>
          {t("was_shown")} <SeatMark seat={decoy} /> <bdi>{names[decoy]}</bdi>
        </small>
      </span>
    </p>
  );
}
