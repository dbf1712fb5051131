import { useState } from "preact/hooks";
import { transport } from "../../kit/transport";
import { IconButton } from "../../kit/ui/Button";
import { Sheet } from "../../kit/ui/Sheet";
import { Pending } from "../../kit/ui/Status";
import { useLoad } from "../../kit/ui/useLoad";
import type { DealInfo, Snapshot } from "../../kit/wire/table.gen";
import { Changed, Digits, FairDeal } from "./FairDeal";
import { seenAt } from "./seen";
import { t } from "./texts";

interface Source {
  id: string;
  match: number;
}

function Finished({ id, match, deal }: Source & { deal?: number }) {
  const load = useLoad(() => transport.record(id, match, deal));
  return load.value ? <FairDeal record={load.value} table={id} match={match} /> : <Pending load={load} />;
}

function Sealed({ id, match, deal: { number, hash } }: Source & { deal: DealInfo }) {
  const kept = seenAt(id, match, number)?.hash ?? hash;
  return (
    <>
      {kept === hash ? <p>{t("sealed")}</p> : <Changed />}
      <div class="card">
        <Digits rows={[[t("hash"), hash]]} />
        {kept !== hash && <Digits rows={[[t("kept"), kept]]} />}
      </div>
      <p class="fair-note">{t("limit")}</p>
    </>
  );
}

function InPlay({ deal, ...source }: Source & { deal: DealInfo }) {
  const [shown, setShown] = useState(deal.number);
  return (
    <div class="stack">
      <div class="fair-pager">
        <IconButton
          icon="back"
          label={t("earlier")}
          disabled={shown <= 1}
          onClick={() => setShown(shown - 1)}
        />
        <h3 aria-live="polite">{t("deal", { number: shown })}</h3>
        <IconButton
          icon="forward"
          label={t("later")}
          disabled={shown >= deal.number}
          onClick={() => setShown(shown + 1)}
        />
      </div>
      {shown === deal.number && !deal.seed ? (
        <Sealed {...source} deal={deal} />
      ) : (
        <Finished key={shown} {...source} deal={shown} />
      )}
    </div>
  );
}

/** The hash of the deal in play, and the check of each that has ended. */
export function FairSheet({ id, table, onClose }: { id: string; table: Snapshot; onClose(): void }) {
  const { match, deal, status } = table;
  return (
    <Sheet title={t("title")} onClose={onClose}>
      {deal && status === "playing" ? (
        <InPlay key={match} id={id} match={match} deal={deal} />
      ) : (
        <Finished key={match} id={id} match={match} />
      )}
    </Sheet>
  );
}
