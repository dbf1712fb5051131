import { useState } from "preact/hooks";
import { askToPersist } from "../device/persistence";
import { tidyName } from "../i18n/names";
import { hasAddress } from "../links/address";
import { LazyShareLink } from "../links/ShareLink";
import { Button } from "../ui/Button";
import { ConfirmSheet } from "../ui/ConfirmSheet";
import { Field } from "../ui/controls";
import { Sheet } from "../ui/Sheet";
import { TextInput } from "../ui/TextInput";
import { useTask } from "../ui/useTask";
import type { Catalog } from "./catalog";
import { linkToSet } from "./set-links";
import { t } from "./set-texts";
import {
  forgetSet,
  keepSet,
  LONGEST_SET_NAME,
  MOST_SETS,
  matchingSet,
  type RuleSet,
  setNamed,
  setsOf,
  withSet,
} from "./sets";
import { t as options } from "./texts";
import { type Values, without } from "./values";

interface SetSheetProps {
  catalog: Catalog;
  given: Values;
  /** The name to start from. */
  suggested?: string;
  onKept?(set: RuleSet): void;
  onClose(): void;
}

function Naming({ catalog: { info, source }, given, suggested = "", onKept, onClose }: SetSheetProps) {
  const [typed, setTyped] = useState(suggested);
  const [busy, run] = useTask(source.refusals);
  const name = tidyName(typed);
  const old = setNamed(info.name, name);
  const full = !old && setsOf(info.name).length >= MOST_SETS;
  const keep = () =>
    run(async () => {
      if (!name || full) return;
      // A tool's form has only the rules of scoring. The set keeps its others.
      const rest = without(old?.options ?? {}, info.options);
      const set = { game: info.name, name, options: withSet(info, rest, { options: given }) };
      await source.checkRules?.(set.options);
      keepSet(set);
      askToPersist();
      onKept?.(set);
    });
  const button = (
    <Button variant="primary" aria-busy={busy} disabled={!name || full} onClick={keep}>
      {old ? t("replace", { name: old.name }) : t("keep")}
    </Button>
  );
  return (
    <Sheet title={options("nameSet")} onClose={onClose} footer={button}>
      <section class="card">
        <Field stacked label={t("name")} help={t("help")}>
          <TextInput
            class="set-naming"
            label={t("name")}
            placeholder={t("example")}
            maxLength={LONGEST_SET_NAME}
            value={typed}
            onChange={setTyped}
            onEnter={keep}
          />
        </Field>
      </section>
      {full && <p role="alert">{t("full", { most: MOST_SETS })}</p>}
    </Sheet>
  );
}

function Kept({ catalog, set, onClose }: { catalog: Catalog; set: RuleSet; onClose(): void }) {
  const [asking, setAsking] = useState(false);
  const forget = () => {
    onClose();
    forgetSet(set);
  };
  const button = (
    <Button icon="erase" onClick={() => setAsking(true)}>
      {t("forget")}
    </Button>
  );
  return (
    <Sheet title={set.name} onClose={onClose} footer={button}>
      {hasAddress ? (
        <LazyShareLink route={linkToSet(catalog.info, set)} message={t("message", { name: set.name })}>
          {t("hint")}
        </LazyShareLink>
      ) : (
        <p>{t("help")}</p>
      )}
      {asking && (
        <ConfirmSheet
          title={t("forgetTitle", { name: set.name })}
          warning={t("forgetWarning")}
          no={t("cancel")}
          yes={t("forget")}
          onConfirm={forget}
          onClose={() => setAsking(false)}
        />
      )}
    </Sheet>
  );
}

/** Names and keeps house rules. Once they are kept, it passes them on or deletes them. */
export function SetSheet(props: SetSheetProps) {
  const set = matchingSet(props.catalog.info, props.given);
  return set ? <Kept {...props} set={set} /> : <Naming {...props} />;
}
