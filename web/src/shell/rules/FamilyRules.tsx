import { type MutableRef, useImperativeHandle, useState } from "preact/hooks";
import type { GameEntry } from "../../kit/game";
import { hasAddress } from "../../kit/links/address";
import type { Catalog } from "../../kit/options/catalog";
import { SetSheet } from "../../kit/options/SetSheet";
import { setIn } from "../../kit/options/set-links";
import { t } from "../../kit/options/set-texts";
import { matchingSet, type RuleSet, setNamed, setsOf, withSet } from "../../kit/options/sets";
import { Button } from "../../kit/ui/Button";
import { Choice } from "../../kit/ui/controls";
import { toast } from "../../kit/ui/notices";
import { Pending } from "../../kit/ui/Status";
import { useLoad } from "../../kit/ui/useLoad";
import { Rules } from "../Rules";
import { choose, lastChoices } from "../start/choices";
import "./family-rules.css";

export interface FamilyProps {
  game: GameEntry;
  catalog: Catalog;
  /** Gets what the page's Play button must do first: choose the rules that are shown. */
  onPlay: MutableRef<(() => void) | null>;
}

/** A set's name, with the way to keep it or, once it is kept, to pass it on. */
function SetHeading({ catalog, onPlay, set }: Omit<FamilyProps, "game"> & { set: RuleSet }) {
  const { info } = catalog;
  const [open, setOpen] = useState(false);
  const kept = matchingSet(info, set.options);
  const takeUp = () => choose(info, { options: withSet(info, lastChoices(info).options, set) });
  useImperativeHandle(onPlay, () => takeUp);
  const adopt = (named: RuleSet) => {
    takeUp();
    setOpen(false);
    toast(t("kept", { name: named.name }));
  };
  return (
    <header class="family-heading">
      <h2>
        <bdi>{kept?.name ?? (set.name || t("unnamed"))}</bdi>
      </h2>
      {(!kept || hasAddress) && (
        <Button
          variant={kept ? undefined : "primary"}
          icon={kept ? "send" : "check"}
          onClick={() => setOpen(true)}
        >
          {t(kept ? "share" : "keepAndUse")}
        </Button>
      )}
      {open && (
        <SetSheet
          catalog={catalog}
          given={set.options}
          suggested={set.name}
          onKept={adopt}
          onClose={() => setOpen(false)}
        />
      )}
    </header>
  );
}

function Linked({ game, catalog, onPlay, set, unread }: FamilyProps & { set: RuleSet; unread: string[] }) {
  const checked = useLoad(async () => [await game.checkRules?.(set.options)]);
  if (!checked.value) return <Pending load={checked} refusals={game.refusals} />;
  return (
    <div class="family-rules">
      <SetHeading catalog={catalog} onPlay={onPlay} set={set} />
      {unread.length > 0 && <p role="alert">{t("unread", { parts: unread.join(", ") })}</p>}
      <Rules game={game} given={set.options} />
    </div>
  );
}

/** It opens at the set that the next table would use. */
function Own({ game, catalog, onPlay }: FamilyProps) {
  const { info } = catalog;
  const [name, setName] = useState(() => matchingSet(info, lastChoices(info).options)?.name ?? "");
  const names = setsOf(game.name).map((each) => each.name);
  const set = setNamed(game.name, name);
  return (
    <div class="family-rules">
      {names.length > 0 && (
        <Choice
          label={t("whose")}
          value={set?.name ?? ""}
          choices={["", ...names]}
          text={(each) => <bdi class="set-name">{each || t("usual")}</bdi>}
          onChange={setName}
        />
      )}
      {set && <SetHeading catalog={catalog} onPlay={onPlay} set={set} />}
      <Rules game={game} given={set?.options} />
    </div>
  );
}

/** A game's rules with a family's values: those of the link, or else any that this browser keeps. */
export function FamilyRules({ query, ...family }: FamilyProps & { query: URLSearchParams }) {
  const { set, unread } = setIn(family.catalog.info, query);
  return set ? <Linked {...family} set={set} unread={unread} /> : <Own {...family} />;
}
