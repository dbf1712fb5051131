import { ChoiceField, SwitchField } from "../../../../kit/ui/controls";
import { t } from "../texts";
import { SPECIALS, type Special, WAYS, type Way } from "./draft";

interface Manner {
  by: Way;
  specials: Special[];
}

type MannerProps = Manner & { onChange(manner: Manner): void };

/** The special cases that are worth asking about for each way to win. */
const ASKED: Record<Way, readonly Special[]> = { self: SPECIALS, discard: ["last_tile"], rob: [] };

export function WayField({ by, specials, onChange }: MannerProps) {
  return (
    <ChoiceField
      label={t("way")}
      value={by}
      choices={WAYS}
      text={(way) => t(`way_${way}`)}
      onChange={(way) =>
        onChange({ by: way, specials: specials.filter((each) => ASKED[way].includes(each)) })
      }
    />
  );
}

export function SpecialFields({ by, specials, onChange }: MannerProps) {
  return (
    <>
      {SPECIALS.filter((each) => ASKED[by].includes(each) || specials.includes(each)).map((special) => (
        <SwitchField
          key={special}
          label={specialName(special, by)}
          value={specials.includes(special)}
          onChange={(on) =>
            onChange({
              by,
              specials: on ? [...specials, special] : specials.filter((each) => each !== special),
            })
          }
        />
      ))}
    </>
  );
}

const specialName = (special: Special, by: Way) =>
  t(special === "last_tile" && by !== "self" ? "last_discard" : special);
