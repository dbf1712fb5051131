import { useEffect, useRef, useState } from "preact/hooks";
import { playerName } from "../../kit/device/settings";
import { links } from "../../kit/links/route";
import { isFree, takeSeat } from "../../kit/seats/sit";
import { Button, LinkButton } from "../../kit/ui/Button";
import { toast } from "../../kit/ui/notices";
import { useTask } from "../../kit/ui/useTask";
import { WishedFace } from "../faces/OwnFace";
import { NameInput, rememberName } from "../NameField";
import type { SessionProps } from "../props";
import { t } from "./texts";

/** Greets someone without a seat, and offers one whenever one frees up. */
export function Arrival({ session, table }: SessionProps) {
  const [watching, setWatching] = useState(false);
  const [busy, run] = useTask();
  const free = table.seats.findIndex(isFree);
  const full = free < 0;
  const wasFull = useRef(full);
  useEffect(() => {
    if (wasFull.current && !full) {
      setWatching(false);
      toast(t("seatFree"));
    }
    wasFull.current = full;
  }, [full]);

  if (watching) {
    return (
      <section class="card lobby-card lobby-row">
        <p>{t("watching")}</p>
        {!full && !table.locked && <Button onClick={() => setWatching(false)}>{t("sit")}</Button>}
        <LinkButton href={links.stage(session.place.id)} icon="screen">
          {t("beStage")}
        </LinkButton>
      </section>
    );
  }
  const watch = <Button onClick={() => setWatching(true)}>{t("watch")}</Button>;
  if ((full || table.locked) && !busy) {
    return (
      <section class="card lobby-card">
        <h2>{t(full ? "full" : "locked")}</h2>
        <p>{t(full ? "fullHint" : "lockedHint")}</p>
        {full && !table.circle && <small>{t("newPhoneHint")}</small>}
        {watch}
      </section>
    );
  }
  const host = table.seats[table.host ?? -1]?.name;
  const sit = () => run(() => takeSeat(session.place.id, table.game, free + 1));
  return (
    <section class="card lobby-card">
      <h2>{host ? t("invited", { name: host }) : t("seatFree")}</h2>
      {!table.circle && (
        <div class="lobby-row">
          <WishedFace seats={table.seats} seat={Math.max(free, 0)} />
          <NameInput value={playerName.value} onChange={rememberName} onEnter={sit} />
        </div>
      )}
      <div class="lobby-row">
        <Button variant="primary" aria-busy={busy} onClick={sit}>
          {t("sit")}
        </Button>
        {watch}
      </div>
    </section>
  );
}
