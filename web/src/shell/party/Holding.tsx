import { useState } from "preact/hooks";
import type { Narrator } from "../../kit/game";
import { Button, IconButton } from "../../kit/ui/Button";
import { Icon } from "../../kit/ui/Icon";
import { Sheet } from "../../kit/ui/Sheet";
import type { Snapshot } from "../../kit/wire/table.gen";
import { seatNames } from "../bots";
import type { MissedEvents } from "./party";
import { t } from "./texts";

interface HoldingProps {
  table: Snapshot;
  name: string;
  news: MissedEvents[];
  narrator: Narrator;
  decoy: boolean;
  /** Absent while nobody else needs the device. */
  onPass?(): void;
}

/** The strip over a shared table: whose view this is, what they missed, and the way on. */
export function Holding({ table, name, news, narrator, decoy, onPass }: HoldingProps) {
  const [reading, setReading] = useState(false);
  const names = seatNames(table.seats);
  const lines = news
    .map(({ events, view }) => narrator.events(events, view, names))
    .filter((line, at, all) => line && line !== all[at - 1]);
  return (
    <aside class="table-strip party-strip" data-icon="eye">
      <Icon name="eye" />
      <p>{decoy ? t("nothingAsked") : <bdi>{name}</bdi>}</p>
      {lines.length > 0 &&
        (onPass ? (
          <IconButton icon="history" label={t("missed")} onClick={() => setReading(true)} />
        ) : (
          <Button variant="quiet" icon="history" onClick={() => setReading(true)}>
            {t("missed")}
          </Button>
        ))}
      {onPass && (
        <Button variant="primary" onClick={onPass}>
          {t("passOn")}
        </Button>
      )}
      {reading && (
        <Sheet title={t("missed")} onClose={() => setReading(false)}>
          <ol class="party-news">
            {lines.map((line, at) => (
              <li key={at}>{line}</li>
            ))}
          </ol>
        </Sheet>
      )}
    </aside>
  );
}
