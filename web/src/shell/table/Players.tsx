import { findGame } from "../../games";
import { showTotal } from "../../kit/i18n/total";
import { Face } from "../../kit/seats/Face";
import { hasCompany, isHost, presenceOf } from "../../kit/seats/presence";
import { standalone } from "../../kit/transport";
import { Icon } from "../../kit/ui/Icon";
import { TaskButton } from "../../kit/ui/TaskButton";
import { PROGRAM } from "../../kit/wire/record.gen";
import { describeBot } from "../bots";
import { Door } from "../door/Door";
import { RecoverSeat } from "../door/RecoverSeat";
import { SeatedFace } from "../faces/OwnFace";
import type { NamedSessionProps } from "../props";
import { t } from "./menu-texts";
import { PresenceMark } from "./SeatBadge";
import { t as shell } from "./texts";

/** The viewer's own seat can go either way. The host can only give another's to a bot. */
function Handover({ session, table, seat }: NamedSessionProps & { seat: number }) {
  const info = table.seats[seat];
  const own = seat === table.seat;
  if (own && info?.stand_in) {
    return (
      <TaskButton variant="primary" task={() => session.standIn([seat], false)}>
        {shell("takeBack")}
      </TaskButton>
    );
  }
  if (
    !info ||
    (info.bot && info.bot !== PROGRAM) ||
    info.stand_in ||
    table.status !== "playing" ||
    !(own || isHost(table))
  )
    return null;
  return (
    <TaskButton icon="bot" task={() => session.standIn([seat], true)}>
      {own ? t("handOver") : shell("letBotStandIn")}
    </TaskButton>
  );
}

/** Who sits where, whether they are here, and their running totals. */
export function Players(props: NamedSessionProps) {
  const { table, names } = props;
  return (
    <div class="stack">
      <ul class="card player-list">
        {table.seats.map((info, seat) => {
          const presence = presenceOf(info);
          const words =
            presence === "bot"
              ? `${t("bot")} · ${describeBot(info.bot, findGame(table.game)?.bots)}`
              : t(presence);
          return (
            <li key={seat}>
              {seat === table.seat ? <SeatedFace session={props.session} /> : <Face seat={seat} />}
              <div class="player-who">
                <p>
                  <bdi class="player-name">{names[seat]}</bdi>{" "}
                  {seat === table.seat && <span class="field-badge">{t("you")}</span>}{" "}
                  {seat === table.host && <span class="field-badge">{t("host")}</span>}
                </p>
                <PresenceMark presence={presence} words={words} />
              </div>
              <p class="player-total">
                <small>{t("total")}</small> {showTotal(info.total)}
              </p>
              {!(standalone && hasCompany(table)) && <Handover {...props} seat={seat} />}
              {!standalone && <RecoverSeat {...props} seat={seat} />}
            </li>
          );
        })}
      </ul>
      {!standalone && (
        <p class="table-menu-note">
          <Icon name="eye" /> {table.spectators ? t("watching", { count: table.spectators }) : t("unwatched")}
        </p>
      )}
      <p class="table-menu-note">{t("totalsHint")}</p>
      {!standalone && isHost(table) && <Door {...props} />}
    </div>
  );
}
