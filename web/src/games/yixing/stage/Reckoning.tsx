import { Face } from "../../../kit/seats/Face";
import { Fit } from "../../../kit/ui/Fit";
import { useAnnounced } from "../../../kit/ui/useAnnounced";
import { ItemisedScore } from "../table/pieces/ItemisedScore";
import { OpenHand } from "../table/pieces/Tiles";
import type { Place } from "../table/places";
import { showScore, signed } from "../table/scores";
import { t } from "../table/texts";
import { headline, manner, reckoning } from "../table/words";
import type { Result } from "../wire.gen";
import "./reckoning.css";

/** How a hand ended: the winning hand large, its bill, and every seat's payment, total and tiles. */
export function Reckoning({ result, places, title }: { result: Result; places: Place[]; title: string }) {
  const { win, payments } = result;
  const winner = win && places[win.seat];
  useAnnounced(reckoning(result, places));
  return (
    <section class="yx-reckoning" data-won={Boolean(win)}>
      <header>
        {winner && <Face seat={winner.seat} mood="glad" />}
        <h2>{headline(result, places)}</h2>
        <p>
          {manner(result, places)}
          <br />
          {result.match_over ? t("match_over") : title}
        </p>
      </header>
      {winner && (
        <Fit class="yx-reckoning-hand">
          <OpenHand hand={winner.hand} drawn={winner.drawn} sets={winner.sets} />
        </Fit>
      )}
      {win && (
        <div class="yx-reckoning-bill">
          <Fit>
            <ItemisedScore bill={win} names={places.map(({ name }) => name)} payments={payments} />
          </Fit>
        </div>
      )}
      <ol aria-label={t("payments")}>
        {[...places]
          .sort((a, b) => b.score - a.score)
          .map(({ seat, name, score, hand, drawn, sets, mood }) => {
            const payment = payments[seat] ?? 0;
            return (
              <li key={seat}>
                <Face seat={seat} mood={mood} />
                <bdi>{name}</bdi>
                <b data-sign={Math.sign(payment)}>{payment !== 0 && signed(payment)}</b>
                <span>{t("total", { score: showScore(score) })}</span>
                {seat !== win?.seat && <OpenHand hand={hand} drawn={drawn} sets={sets} />}
              </li>
            );
          })}
      </ol>
    </section>
  );
}
