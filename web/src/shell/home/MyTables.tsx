import { useState } from "preact/hooks";
import { titleOf } from "../../games";
import { type HeldSeat, releaseSeat } from "../../kit/device/seats";
import { links } from "../../kit/links/route";
import { isFree } from "../../kit/seats/sit";
import { standalone, transport } from "../../kit/transport";
import { deleteEntries } from "../../kit/transport/local/entries";
import { Refusal } from "../../kit/transport/transport";
import { Button, IconButton } from "../../kit/ui/Button";
import { ConfirmSheet } from "../../kit/ui/ConfirmSheet";
import { useTask } from "../../kit/ui/useTask";
import { seatNames } from "../bots";
import { t } from "./texts";
import { type HeldTable, useHeldTables } from "./useHeldTables";
import "./my-tables.css";

const SHOWN_AT_FIRST = 3;

function Row({ seat, table, unreadable, onForget }: HeldTable & { onForget(): void }) {
  const game = table?.game ?? seat.game;
  const unseen = unreadable ? "unreadable" : seat.over ? "over" : "continue";
  const state = table?.prompt && !seat.guests ? "yourTurn" : (table?.status ?? unseen);
  const names = seatNames(table?.seats ?? []);
  const players = table?.seats.flatMap((each, at) => (isFree(each) ? [] : [names[at]]));
  return (
    <li class="card">
      <a href={links.table(seat.id)}>
        {!seat.over && state !== "continue" && <span class="visually-hidden">{t("continue")}</span>}
        <b>{titleOf(game)}</b>
        <span class="my-table-state" data-state={state}>
          {t(state)}
        </span>
        <small>{players?.join(" · ")}</small>
      </a>
      <IconButton icon="close" label={t("forget")} onClick={onForget} />
    </li>
  );
}

function unlessGone(error: unknown) {
  if (!(error instanceof Refusal && error.final)) throw error;
}

function ForgetSheet({ seat, onClose }: { seat: HeldSeat; onClose(): void }) {
  const [, run] = useTask();
  // The seat is kept until the table has heard, or everybody would wait for it.
  const forget = async () => {
    if (standalone) deleteEntries(seat.id);
    else await transport.order(seat, "leave", {}).catch(unlessGone);
    releaseSeat(seat.id);
  };
  return (
    <ConfirmSheet
      title={t("forget")}
      warning={t(standalone ? "deleteHint" : "forgetHint")}
      no={t("keep")}
      yes={t("forgetNow")}
      onConfirm={() => run(forget)}
      onClose={onClose}
    />
  );
}

export function MyTables() {
  const held = useHeldTables();
  const [all, setAll] = useState(false);
  const [forgetting, setForgetting] = useState<HeldSeat | null>(null);
  if (held.length === 0) return null;
  const shown = all ? held : held.slice(0, SHOWN_AT_FIRST);
  return (
    <section class="my-tables" aria-label={t("mine")}>
      <header>
        <h2>{t("mine")}</h2>
        {shown.length < held.length && (
          <Button variant="quiet" onClick={() => setAll(true)}>
            {t("all", { count: held.length })}
          </Button>
        )}
      </header>
      <ul>
        {shown.map((each) => (
          <Row key={each.seat.id} {...each} onForget={() => setForgetting(each.seat)} />
        ))}
      </ul>
      {forgetting && <ForgetSheet seat={forgetting} onClose={() => setForgetting(null)} />}
    </section>
  );
}
