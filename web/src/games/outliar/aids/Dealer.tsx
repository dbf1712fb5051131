import { useState } from "preact/hooks";
import type { ToolProps } from "../../../kit/game";
import { hasAddress } from "../../../kit/links/address";
import { SeatMark } from "../../../kit/seats/SeatMark";
import { Button } from "../../../kit/ui/Button";
import { Field, Stepper } from "../../../kit/ui/controls";
import { DealerForm } from "./DealerForm";
import { dealFromPhrase, roomCode, suspectOf } from "./deal";
import { dealerRoute, readLink } from "./link";
import { Confirmed, HoldToSee, Suspect } from "./parts";
import { ShareRoom } from "./ShareRoom";
import { LAST_GAME, type Sitting, sameRoom, sitDown, sitting } from "./saved";
import { t } from "./texts";

function Seated({ now, onChange }: { now: Sitting; onChange(): void }) {
  const { phrase, players, seat, game, movedFrom } = now;
  const [sharing, setSharing] = useState(false);
  const goTo = (next: number) => {
    sitting.value = { ...now, game: next };
  };
  return (
    <div class="aid stack">
      <section class="card aid-room">
        <div>
          <small>{t("room")}</small>
          <b lang="en">{roomCode(phrase, players)}</b>
        </div>
        <div>
          <small>{t("gameShort")}</small>
          <strong class="aid-game">{game}</strong>
        </div>
        <div>
          <small>{t("youOf", { players })}</small>
          <SeatMark seat={seat - 1} />
        </div>
        <p>{t("compare")}</p>
      </section>
      {movedFrom && <p class="aid-warning">{t("moved", { from: movedFrom, to: seat })}</p>}
      <HoldToSee key={game}>
        <Suspect
          seat={suspectOf(dealFromPhrase(phrase, players, game), seat)}
          heading={t("inGame", { game })}
        />
      </HoldToSee>
      <section class="card">
        <Field label={t("game")} help={t("gameHelp")}>
          <Stepper label={t("game")} value={game} min={1} max={LAST_GAME} onChange={goTo} />
        </Field>
      </section>
      <Button variant="primary" large disabled={game === LAST_GAME} onClick={() => goTo(game + 1)}>
        {t("nextGame")}
      </Button>
      <div class="aid-row">
        {hasAddress && (
          <Button variant="quiet" icon="invite" onClick={() => setSharing(true)}>
            {t("share")}
          </Button>
        )}
        <Confirmed variant="quiet" label={t("change")} warning={t("changeWarning")} onConfirm={onChange} />
      </div>
      {sharing && <ShareRoom room={now} onClose={() => setSharing(false)} />}
    </div>
  );
}

/** The dealer (发牌器): every phone works out the same games from a shared phrase. */
export function Dealer({ query }: ToolProps) {
  const { room, refusal } = readLink(query);
  const now = sitting.value;
  const [editing, setEditing] = useState(Boolean(refusal || (room && !(now && sameRoom(room, now)))));
  if (now && !editing) return <Seated now={now} onChange={() => setEditing(true)} />;
  const leaveForm = () => {
    setEditing(false);
    scrollTo(0, 0);
    // A reload must not offer the link's room again.
    if (location.hash !== dealerRoute) location.replace(dealerRoute);
  };
  return (
    <DealerForm
      first={room ?? (refusal ? null : now)}
      refusal={refusal}
      onBack={now ? leaveForm : undefined}
      onSit={(chosen, seat) => {
        sitDown(chosen, seat);
        leaveForm();
      }}
    />
  );
}
