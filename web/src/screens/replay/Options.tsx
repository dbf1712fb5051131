import type { ComponentChildren } from "preact";
import { isOneOf, stored } from "../../device/storage";
import { ChoiceField } from "../../ui/controls";
import { Sheet } from "../../ui/Sheet";
import { Preferences } from "../Preferences";
import type { Film } from "./film";
import type { Showing } from "./Theatre";
import { t } from "./texts";

const SPEEDS = ["0.5", "1", "2", "4"] as const;
export const speed = stored("replay-speed", "1", isOneOf(SPEEDS));

interface OptionsProps extends Showing {
  film: Film;
  onClose(): void;
  /** The controls for which a small screen has no room. */
  children: ComponentChildren;
}

export function Options({ onClose, children }: OptionsProps) {
  return (
    <Sheet title={t("options")} onClose={onClose}>
      <div class="stack replay-options">
        {children}
        <Preferences>
          <ChoiceField
            label={t("speed")}
            value={speed.value}
            choices={SPEEDS}
            text={(times) => `${times}×`}
            onChange={(times) => {
              speed.value = times;
            }}
          />
        </Preferences>
      </div>
    </Sheet>
  );
}
