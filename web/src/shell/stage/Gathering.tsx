import { useEffect } from "preact/hooks";
import { loadAddress, spacedCode, typedAddress } from "../../kit/links/address";
import { links } from "../../kit/links/route";
import { t as share } from "../../kit/links/share-texts";
import { Face } from "../../kit/seats/Face";
import { isFree } from "../../kit/seats/sit";
import { Fit } from "../../kit/ui/Fit";
import { Icon } from "../../kit/ui/Icon";
import { QrCode } from "../../kit/ui/QrCode";
import { useLoad } from "../../kit/ui/useLoad";
import type { Showing } from "./props";
import { Standings } from "./Standings";
import { t } from "./texts";
import "./gathering.css";

function Invitation({ table, session }: Showing) {
  const address = useLoad(loadAddress).value;
  return (
    <section class="stage-invitation">
      {address?.local && (
        <p class="stage-local">
          {share("local")} <code lang="en">parlor serve --lan</code>
        </p>
      )}
      {address && !address.local && (
        <>
          <h2>{t("scan")}</h2>
          <QrCode text={address.base + links.table(session.place.id)} />
          <p>
            {t("orType")} <b lang="en">{typedAddress(address)}</b>
          </p>
        </>
      )}
      <b class="table-code" lang="en">
        {spacedCode(table.code)}
      </b>
    </section>
  );
}

function Seated({ table, names }: Showing) {
  return (
    <ul class="stage-seated" data-seats={names.length}>
      {table.seats.map((info, seat) =>
        isFree(info) ? (
          <li key={`free ${seat}`} data-free>
            <span class="stage-chair">
              <Icon name="plus" />
            </span>
            <span class="stage-name">{t("free")}</span>
          </li>
        ) : (
          <li key={seat}>
            <Face seat={seat} mood={info.bot ? "calm" : "glad"} />
            <span class="stage-name">
              {info.bot && <Icon name="bot" />}
              <bdi>{names[seat]}</bdi>
            </span>
          </li>
        ),
      )}
    </ul>
  );
}

/** The game's rules in three lines, or else its tagline. */
function Brief({ game }: Showing) {
  const lines = useLoad(async () => game.loadBrief?.()).value?.default();
  if (!lines?.length) return <p class="stage-tagline">{game.t("tagline")}</p>;
  return (
    <ol class="stage-brief">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ol>
  );
}

/** The stage while no match is on: how to join, and beside it who has, or the evening's standings. */
export function Gathering(showing: Showing) {
  const { game, table } = showing;
  // Fetched while people gather. The match tries again if this fails.
  useEffect(() => void game.loadStage?.().catch(() => {}), [game]);
  return (
    <div class="stage-gathering">
      <Invitation {...showing} />
      {table.standings ? (
        <div class="stage-evening">
          <Standings {...showing} />
          {table.status === "waiting" && (
            <section class="stage-next">
              <h2>{t("next", { game: game.t("title") })}</h2>
              <Fit>
                <Seated {...showing} />
              </Fit>
            </section>
          )}
        </div>
      ) : (
        <div class="stage-welcome">
          <h1>{game.t("title")}</h1>
          <Brief {...showing} />
          <Fit>
            <Seated {...showing} />
          </Fit>
        </div>
      )}
    </div>
  );
}
