import { titleOf } from "../../games";
import { Face } from "../../kit/seats/Face";
import { paint } from "../../kit/seats/looks";
import { Fit } from "../../kit/ui/Fit";
import { Icon } from "../../kit/ui/Icon";
import type { Showing } from "./props";
import { t } from "./texts";
import "./standings.css";

/** The players over every match that the table has finished, each with a bar as long as their points. */
export function Standings({ table: { standings = [], played = [] }, names }: Showing) {
  const most = Math.max(1, standings[0]?.points ?? 0);
  return (
    <section class="stage-standings">
      <h1>{t("standings")}</h1>
      <p>
        <b>{played.map(({ game, matches }) => t("played", { game: titleOf(game), matches })).join(" · ")}</b>{" "}
        <span>{t("scoring")}</span>
      </p>
      <Fit>
        <ol>
          {standings.map(({ seat, name, place, points, gained, wins }, at) => (
            <li
              key={seat ?? name}
              data-first={place === 1 && points > 0}
              style={{
                ...(seat !== null && paint(seat)),
                "--share": points / most,
                "--at": standings.length - at,
              }}
            >
              <span class="stage-place">{place}</span>
              {seat === null ? (
                <Icon name="moon" />
              ) : (
                <Face seat={seat} mood={place === 1 ? "glad" : "calm"} />
              )}
              <bdi>{seat === null ? name : names[seat]}</bdi>
              <span class="stage-bar" />
              <small>{seat === null ? t("sittingOut") : wins > 0 && t("wins", { count: wins })}</small>
              <b>{points}</b>
              <em>{gained > 0 && gained < points && `+${gained}`}</em>
            </li>
          ))}
        </ol>
      </Fit>
    </section>
  );
}
