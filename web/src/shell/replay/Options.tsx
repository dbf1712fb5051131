import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { download } from "../../kit/device/download";
import { isOneOf, stored } from "../../kit/device/storage";
import { LazyShareLink } from "../../kit/links/ShareLink";
import { standalone } from "../../kit/transport";
import { Button } from "../../kit/ui/Button";
import { ChoiceField } from "../../kit/ui/controls";
import { Sheet } from "../../kit/ui/Sheet";
import type { Record as MatchRecord } from "../../kit/wire/record.gen";
import { FairDeal } from "../fair/FairDeal";
import { t as fair } from "../fair/texts";
import { Preferences } from "../Preferences";
import type { PlayerProps } from "./props";
import { t } from "./texts";
import type { Timeline } from "./timeline";

const SPEEDS = ["0.5", "1", "2", "4"] as const;
export const speed = stored("replay-speed", "1", isOneOf(SPEEDS));

/** A record has no date, so its first hash tells one match's file from another's. */
function save(record: MatchRecord) {
  const [first] = record.deals;
  const part = record.ending === "excerpt" ? `-deal-${first?.number}` : "";
  const name = `parlor-${record.game}-${first?.hash.slice(0, 8)}${part}.json`;
  download(name, JSON.stringify(record));
}

interface OptionsProps extends PlayerProps {
  timeline: Timeline;
  onClose(): void;
  /** The controls for which a small screen has no room. */
  children: ComponentChildren;
}

export function Options({ screen, source, timeline, table, match, link, onClose, children }: OptionsProps) {
  const record = source.partial ? timeline.record : source.record;
  const [checking, setChecking] = useState(false);
  if (checking) {
    return (
      <Sheet key="fair" title={fair("title")} onClose={() => setChecking(false)}>
        <FairDeal record={record} table={table} match={match} />
      </Sheet>
    );
  }
  return (
    <Sheet title={t("options")} onClose={onClose}>
      <div class="stack replay-options">
        {children}
        {source.unchecked && <p role="note">{t(source.unchecked)}</p>}
        <Button icon="download" onClick={() => save(record)}>
          {t(source.partial ? "downloadDeal" : "download")}
        </Button>
        <Button icon="lock" aria-haspopup="dialog" onClick={() => setChecking(true)}>
          {fair("title")}
        </Button>
        {table && !standalone && (
          <section class="replay-link">
            <h3>{t("link")}</h3>
            <LazyShareLink route={link} message={t("replay")} />
          </section>
        )}
        <Preferences>
          {screen.SoundSettings && <screen.SoundSettings />}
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
        <small class="replay-keys">{t("keys")}</small>
      </div>
    </Sheet>
  );
}
