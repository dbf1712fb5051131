import { useEffect, useState } from "preact/hooks";
import { isRecord, stored } from "../../../kit/device/storage";
import { hasAddress } from "../../../kit/links/address";
import { links } from "../../../kit/links/route";
import { LazyShareLink } from "../../../kit/links/ShareLink";
import type { Catalog } from "../../../kit/options/catalog";
import { DraftForm } from "../../../kit/options/OptionsForm";
import { offered } from "../../../kit/options/values";
import { Button } from "../../../kit/ui/Button";
import { replaceAddress } from "../../../kit/ui/back";
import { ChoiceField, Field, Stepper } from "../../../kit/ui/controls";
import { Sheet } from "../../../kit/ui/Sheet";
import { Pending } from "../../../kit/ui/Status";
import { useLoad } from "../../../kit/ui/useLoad";
import { refusals } from "../refusals";
import { useToolRules } from "../rules/tool-rules";
import { t as table } from "../table/texts";
import type { Calculation } from "../wire.gen";
import {
  MOST_STREAK,
  otherThan,
  queryOf,
  questionOf,
  readQuery,
  type Sum,
  WINDS,
  type Wind,
} from "./address";
import { EMPTY } from "./hand/draft";
import { HandEditor } from "./hand/HandEditor";
import { SpecialFields, WayField } from "./hand/Manner";
import { Payments, Verdict } from "./hand/Verdict";
import { loadScoringRules } from "./rules";
import { t } from "./texts";
import { useTool } from "./useTool";

/** Only a calculator that is opened empty starts with these: a link brings its own rules. */
const lastRules = stored<Record<string, unknown>>("yixing.calculator-rules", {}, isRecord);

const windName = (wind: Wind) => table(`wind_${wind}`);
const routeOf = (sum: Sum) => links.tool("yixing", "calculator", queryOf(sum));

/** The sum, kept in the address. The route's own query goes stale, since edits replace it in place. */
function useAddress({ info: { options } }: Catalog) {
  const read = () => {
    const query = location.hash.split("?")[1];
    const { sum, unread } = readQuery(new URLSearchParams(query), options);
    return { sum: query ? sum : { ...sum, options: offered(options, lastRules.peek()) }, unread };
  };
  const [state, setState] = useState(read);
  useEffect(() => {
    const follow = () => setState(read());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const change = (part: Partial<Sum>) => {
    const sum = { ...state.sum, ...part };
    setState({ sum, unread: state.unread });
    replaceAddress(routeOf(sum));
  };
  return { ...state, change };
}

function Calculating({ catalog }: { catalog: Catalog }) {
  const { sum, unread, change } = useAddress(catalog);
  useToolRules(sum.options);
  const [sharing, setSharing] = useState(false);
  const asked = useTool<Calculation>("calculate", questionOf(sum));
  const [clears, setClears] = useState(0);
  const clear = () => {
    change({ draft: EMPTY, specials: [] });
    setClears(clears + 1);
  };
  const manner = { by: sum.by, specials: sum.specials, onChange: change };
  return (
    <div class="yt-calculator">
      <div class="stack">
        {unread.length > 0 && (
          <p class="card yt-note" role="alert">
            {t("link_unread", { parts: unread.join(", ") })}
          </p>
        )}
        <HandEditor
          key={clears}
          name="calculator"
          draft={sum.draft}
          onChange={(draft) => change({ draft })}
          answer={asked.value}
          fresh={asked.fresh}
          way={t(`way_${sum.by}`)}
        />
        {Boolean(asked.error) && <Pending load={asked} refusals={refusals} />}
        {asked.value && (
          <Verdict answer={asked.value} names={WINDS.map(windName)} payments={asked.value.payments}>
            {asked.value.payments.length > 0 && (
              <Payments names={WINDS.map(windName)} payments={asked.value.payments} />
            )}
          </Verdict>
        )}
        <section class="card">
          <WayField {...manner} />
          <ChoiceField
            label={t("seat")}
            help={t("seat_help")}
            value={sum.seat}
            choices={WINDS}
            text={windName}
            onChange={(seat) => change({ seat, from: otherThan(seat, sum.from) })}
          />
          {sum.by !== "self" && (
            <ChoiceField
              label={t(`from_${sum.by}`)}
              value={sum.from}
              choices={WINDS.filter((wind) => wind !== sum.seat)}
              text={windName}
              onChange={(from) => change({ from })}
            />
          )}
          <Field label={t("streak")}>
            <Stepper
              label={t("streak")}
              min={0}
              max={MOST_STREAK}
              value={sum.streak}
              onChange={(streak) => change({ streak })}
            />
          </Field>
          <SpecialFields {...manner} />
        </section>
        <DraftForm
          catalog={catalog}
          given={sum.options}
          onChange={(options) => {
            lastRules.value = options;
            change({ options });
          }}
        />
      </div>
      <div class="page-bar yt-bar">
        <Button icon="again" onClick={clear}>
          {t("clear")}
        </Button>
        {hasAddress && (
          <Button icon="send" onClick={() => setSharing(true)}>
            {t("share")}
          </Button>
        )}
      </div>
      {sharing && (
        <Sheet title={t("share")} onClose={() => setSharing(false)}>
          <LazyShareLink route={routeOf(sum)} message={t("share_message")}>
            {t("share_hint")}
          </LazyShareLink>
        </Sheet>
      )}
    </div>
  );
}

export function Calculator() {
  const load = useLoad(loadScoringRules);
  return load.value ? <Calculating catalog={load.value} /> : <Pending load={load} />;
}
