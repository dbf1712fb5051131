import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Face } from "../../../kit/seats/Face";
import { Button } from "../../../kit/ui/Button";
import { focusHome } from "../../../kit/ui/focus";
import { useAnnounced } from "../../../kit/ui/useAnnounced";
import type { Result } from "../wire.gen";
import { Abandoned } from "./Abandoned";
import { DealerMark, Portrait } from "./Plate";
import { ItemisedScore } from "./pieces/ItemisedScore";
import { OpenHand } from "./pieces/Tiles";
import { handLength, type Place } from "./places";
import { showScore, signed } from "./scores";
import { t } from "./texts";
import { headline, manner, reckoning } from "./words";

function Payment({ place, points, won }: { place: Place; points: number; won: boolean }) {
  return (
    <li class="yx-payment" data-mine={place.mine}>
      <div class="yx-line">
        <Portrait place={place} />
        <bdi class="yx-name">{place.name}</bdi>
        <DealerMark place={place} />
        <span class="yx-change" data-sign={Math.sign(points)}>
          {points !== 0 && <small>{t(points > 0 ? "receives" : "pays")} </small>}
          {showScore(Math.abs(points))}
        </span>
        <span class="yx-total">{t("total", { score: showScore(place.score) })}</span>
      </div>
      {!won && <OpenHand hand={place.hand} drawn={place.drawn} sets={place.sets} flowers={place.flowers} />}
    </li>
  );
}

function HandResult({ result, places }: { result: Result; places: Place[] }) {
  const { win } = result;
  const winner = win && places[win.seat];
  useAnnounced(reckoning(result, places));
  return (
    <section class="yx-result">
      <header>
        <h2>
          {headline(result, places)}{" "}
          {win && <span class="yx-gain">{signed(result.payments[win.seat] ?? 0)}</span>}
        </h2>
        <p>
          {manner(result, places)}
          {!result.match_over && ` · ${t(result.dealer_stays ? "dealer_stays" : "deal_passes")}`}
        </p>
      </header>
      {winner && (
        <div class="yx-winning" style={{ "--length": handLength(winner) }}>
          <OpenHand hand={winner.hand} drawn={winner.drawn} sets={winner.sets} wraps />
        </div>
      )}
      {win && (
        <div class="yx-slip">
          <ItemisedScore bill={win} names={places.map(({ name }) => name)} payments={result.payments} />
        </div>
      )}
      <ul class="yx-payments" aria-label={t("payments")}>
        {places.map((place) => (
          <Payment
            key={place.seat}
            place={place}
            points={result.payments[place.seat] ?? 0}
            won={place === winner}
          />
        ))}
      </ul>
    </section>
  );
}

function Standings({ places }: { places: Place[] }) {
  const rankOf = ({ score }: Place) => 1 + places.filter((other) => other.score > score).length;
  return (
    <section class="yx-standings">
      <h2>{t("standings")}</h2>
      <ol>
        {[...places]
          .sort((a, b) => b.score - a.score)
          .map((place) => (
            <li key={place.seat} class="yx-line" data-mine={place.mine} data-first={rankOf(place) === 1}>
              <span class="yx-rank">{rankOf(place)}</span>
              <Face seat={place.seat} mood={rankOf(place) === 1 ? "glad" : "calm"} />
              <bdi class="yx-name">{place.name}</bdi>
              <span class="yx-change" data-sign={Math.sign(place.score)}>
                {signed(place.score)}
              </span>
            </li>
          ))}
      </ol>
    </section>
  );
}

interface OutcomeProps {
  result: Result | null;
  places: Place[];
  over: boolean;
  abandoned: boolean;
  onSetAside(): void;
  /** The buttons that lead on. */
  children: ComponentChildren;
}

/** How the hand ended and, after the last one, the standings. It lies over the table. */
export function Outcome({ result, places, over, abandoned, onSetAside, children }: OutcomeProps) {
  const body = useRef<HTMLDivElement>(null);
  // With the focus here, the arrow keys scroll and Tab reaches the buttons.
  useEffect(() => {
    if (!document.querySelector("dialog[open]")) body.current?.focus();
  }, []);
  return (
    <div class="yx-veil">
      <div
        class="yx-outcome"
        role="dialog"
        aria-label={t("result")}
        onKeyDown={(event) => event.key === "Escape" && onSetAside()}
      >
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
        <div ref={body} class="yx-outcome-body" {...focusHome} tabIndex={0}>
          {over && (abandoned ? <Abandoned places={places} /> : <Standings places={places} />)}
          {result && !abandoned && <HandResult result={result} places={places} />}
        </div>
        <footer>
          <Button variant="quiet" class="yx-aside" onClick={onSetAside}>
            {t("see_table")}
          </Button>
          {children}
        </footer>
      </div>
    </div>
  );
}
