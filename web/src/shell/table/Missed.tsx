import { useEffect, useState } from "preact/hooks";
import type { GameModule } from "../../kit/game";
import { Button, IconButton } from "../../kit/ui/Button";
import { Icon } from "../../kit/ui/Icon";
import { Sheet } from "../../kit/ui/Sheet";
import { useAnnounced } from "../../kit/ui/useAnnounced";
import type { NamedSessionProps } from "../props";
import { t } from "./texts";
import { useMissed } from "./useMissed";

/** How many moves the strip itself names. */
const NAMED = 3;

/** What the timer or a stand-in played for the viewer. It stays until it is dismissed, or the viewer moves. */
export function Missed({
  session,
  table,
  names,
  describe,
}: NamedSessionProps & { describe: NonNullable<GameModule["describeMissed"]> }) {
  const { moves, lost, dismiss } = useMissed(session, table);
  const [listing, setListing] = useState(false);
  const count = moves.length;
  useEffect(() => setListing(false), [count === 0]);
  const timedOut = moves.every(({ by }) => by === "timeout");
  const many = count > NAMED;
  const headline = [
    lost && t("notArrived"),
    timedOut && t("timeUp"),
    (many || !timedOut) && t("missed", { count }),
  ]
    .filter(Boolean)
    .join(" ");
  const named = many ? [] : moves.map(({ action }) => describe(action, names, true));
  useAnnounced(count > 0 && [headline, ...named].join(" "));
  if (count === 0) return null;
  return (
    <aside class="table-strip table-missed">
      <Icon name="history" />
      <p>
        {headline} <span>{named.join(" ")}</span>
      </p>
      {moves.some(({ action }, at) => named[at] !== describe(action, names, false)) && (
        <Button aria-haspopup="dialog" onClick={() => setListing(true)}>
          {t("missedAll")}
        </Button>
      )}
      <IconButton icon="close" label={t("missedClose")} onClick={dismiss} />
      {listing && (
        <Sheet title={t("missedTitle")} onClose={() => setListing(false)}>
          <ol class="table-missed-list">
            {moves.map(({ prompt, action, by }) => (
              <li key={prompt}>
                {describe(action, names, false)} <span class="field-badge">{t(`by.${by}`)}</span>
                {prompt === lost?.prompt && <small>{t("notArrived")}</small>}
              </li>
            ))}
          </ol>
        </Sheet>
      )}
    </aside>
  );
}
