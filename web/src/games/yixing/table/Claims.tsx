import { useEffect, useRef, useState } from "preact/hooks";
import { suggestion } from "../coach/suggestion";
import { tileName } from "../tiles/names";
import { claimsIn } from "./claim-actions";
import { TileRun } from "./pieces/Tiles";
import { t } from "./texts";

/** New buttons ignore presses for this long: a finger may already be on its way to something else. */
const GUARD_MS = 300;

interface ClaimsProps {
  legal: string[];
  /** The tile that would be claimed or won on. */
  offered: string | undefined;
  /** The coach's choice. */
  suggested: string | undefined;
  onAnswer(action: string): void;
}

/** One prompt's buttons. Give each prompt its own key. */
export function Claims({ legal, offered, suggested, onAnswer }: ClaimsProps) {
  const claims = claimsIn(legal);
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(true), GUARD_MS);
    return () => clearTimeout(timer);
  }, []);
  // A click with no press behind it comes from a keyboard or a screen reader.
  const pressed = useRef(false);
  const meant = (event: MouseEvent) => armed && (event.detail === 0 || pressed.current);
  return (
    <fieldset class="yx-claims" data-crowded={claims.length > 3} aria-label={t("claims")}>
      {claims.map(({ action, verb, tiles }) => {
        const shown = verb === "win" && offered ? [offered] : tiles;
        const label = t(verb === "win" && !legal.includes("pass") ? "claim_self" : `claim_${verb}`);
        return (
          <button
            key={action}
            type="button"
            class={`yx-claim yx-claim-${verb}`}
            data-action={action}
            aria-label={[label, ...shown.map((tile) => tileName(tile))].join(" ")}
            {...suggestion(action === suggested)}
            aria-disabled={!armed}
            onPointerDown={() => {
              pressed.current = armed;
            }}
            onClick={(event) => meant(event) && onAnswer(action)}
          >
            <span>{label}</span>
            {shown.length > 0 && (
              <TileRun tiles={shown} marked={verb === "chow" ? shown.indexOf(offered ?? "") : -1} />
            )}
          </button>
        );
      })}
    </fieldset>
  );
}
