import { transport } from "../../kit/transport";
import { Refusal } from "../../kit/transport/transport";
import { Icon } from "../../kit/ui/Icon";
import { Pending } from "../../kit/ui/Status";
import { useLoad } from "../../kit/ui/useLoad";
import type { Record as MatchRecord } from "../../kit/wire/record.gen";
import { type Comparison, compare } from "./compare";
import { alarm } from "./seen";
import { t } from "./texts";
import "./fair.css";

/** Long numbers in hexadecimal, each under its name. */
export function Digits({ rows }: { rows: [name: string, digits?: string][] }) {
  return (
    <dl class="fair-digits">
      {rows.map(([name, digits]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{digits ? <code>{digits}</code> : t("none")}</dd>
        </div>
      ))}
    </dl>
  );
}

function Banner({ tone, title, detail }: { tone: Comparison["finding"]; title: string; detail?: string }) {
  return (
    <div class="fair-banner" data-finding={tone} role={tone === "changed" ? "alert" : "status"}>
      <Icon name={tone === "same" ? "check" : tone === "changed" ? "close" : "eye"} />
      <div>
        <strong>{title}</strong>
        {detail && <p>{detail}</p>}
      </div>
    </div>
  );
}

export const Changed = () => <Banner tone="changed" title={alarm("changed")} detail={t("changedNext")} />;

function DealRow({ deal, finding, seed, hash, kept }: Comparison) {
  return (
    <details class="fair-deal" data-finding={finding} open={finding === "changed"}>
      <summary>
        {t("deal", { number: deal })} <b>{t(`finding.${finding}`)}</b>
        <Icon name="down" />
      </summary>
      <Digits
        rows={[
          [t("kept"), kept],
          [t("computed"), hash],
          [t("seed"), seed],
        ]}
      />
    </details>
  );
}

interface FairDealProps {
  record: MatchRecord;
  /** Where the record comes from. A file has neither. */
  table?: string;
  match?: number;
}

/** Checks a record, and holds it against the hashes that this device saw. Another record needs another `key`. */
export function FairDeal({ record, table, match }: FairDealProps) {
  const load = useLoad(() => transport.study("verify", record, {}));
  const { value: verdict, error } = load;
  const deals = compare(record, table, match);
  const count = (wanted: Comparison["finding"]) => deals.filter(({ finding }) => finding === wanted).length;

  const conclusion = () => {
    if (error instanceof Refusal && error.code === "altered_record")
      return <Banner tone="changed" title={t("verdict.altered")} detail={error.message} />;
    if (count("changed")) return <Changed />;
    if (!verdict) return <Pending load={load} />;
    const detail = verdict.actions_checked ? t("checked", { actions: verdict.actions }) : t("shufflesOnly");
    if (!count("same")) return <Banner tone="unseen" title={t("verdict.unseen")} detail={detail} />;
    return (
      <Banner tone="same" title={t(count("unseen") ? "verdict.some" : "verdict.same")} detail={detail} />
    );
  };
  return (
    <div class="stack">
      {conclusion()}
      <div class="card">
        {deals.map((each) => (
          <DealRow key={each.deal} {...each} />
        ))}
      </div>
      <p class="fair-note">{t("limit")}</p>
    </div>
  );
}
