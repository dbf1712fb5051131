import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../../kit/ui/Button";
import { distance, Standing, WantedTiles } from "../../coach/Prospect";
import { ItemisedScore } from "../../table/pieces/ItemisedScore";
import { TileRun } from "../../table/pieces/Tiles";
import { signed } from "../../table/scores";
import { t as table } from "../../table/texts";
import { tileName } from "../../tiles/names";
import type { Calculation, RankedDiscard } from "../../wire.gen";
import { t } from "../texts";

const FIRST_DISCARDS = 3;

function headline({
  problem,
  verdict,
  tiles,
  full,
  bill,
  needs,
  has,
  payments,
  prospect,
}: Calculation): string {
  if (problem) {
    const { cause, text } = problem;
    const key = cause === "too_many_copies" && text.endsWith("f") ? "second_flower" : cause;
    return t(`problem_${key}`, { text, tile: tileName(text), held: tiles.length, full, ready: full - 1 });
  }
  if (prospect) return distance(prospect.shanten);
  if (verdict === "wins") return t("wins", { count: bill?.flowers ?? 0, points: Math.max(...payments) });
  return verdict === "minimum" ? t("minimum", { needs, has }) : t("shape");
}

/** The answer in a sentence. */
export function Headline({ answer, way }: { answer: Calculation | undefined; way?: string }) {
  const wrong = answer?.problem && answer.problem.cause !== "too_few_tiles";
  return (
    <p class="yt-headline" role="status" data-verdict={wrong ? "problem" : answer?.verdict}>
      {way && answer?.bill && !answer.problem && `${way} · `}
      {answer && headline(answer)}
    </p>
  );
}

function Discards({ discards }: { discards: RankedDiscard[] }) {
  const [all, setAll] = useState(false);
  return (
    <>
      <h2>{t("best_discards")}</h2>
      <ol class="yt-discards" aria-label={t("best_discards")}>
        {discards.slice(0, all ? undefined : FIRST_DISCARDS).map(({ tile, prospect }) => (
          <li key={tile}>
            <TileRun tiles={[tile]} />
            <div>
              <Standing prospect={prospect} />
              <WantedTiles prospect={prospect} />
            </div>
          </li>
        ))}
      </ol>
      {discards.length > FIRST_DISCARDS && (
        <Button aria-expanded={all} onClick={() => setAll(!all)}>
          {t(all ? "fewer_discards" : "all_discards")}
        </Button>
      )}
    </>
  );
}

export function Payments({ names, payments }: { names: string[]; payments: number[] }) {
  return (
    <ul class="yt-payments" aria-label={table("payments")}>
      {payments.map((payment, seat) => (
        <li key={seat} data-sign={Math.sign(payment)}>
          <span>{names[seat]}</span> <b>{signed(payment)}</b>
        </li>
      ))}
    </ul>
  );
}

/** The bill and the payments of a winning shape, or what would bring the hand to one. */
export function Verdict({
  answer,
  names,
  payments,
  children,
}: {
  answer: Calculation;
  names: string[];
  payments: number[];
  /** What follows the bill. */
  children?: ComponentChildren;
}) {
  const { bill, prospect, discards } = answer;
  if (answer.problem) return null;
  return (
    <section class="card yt-verdict">
      {bill && <ItemisedScore bill={bill} names={names} payments={payments} />}
      {children}
      {prospect && (
        <>
          <Standing prospect={prospect} />
          <WantedTiles prospect={prospect} />
        </>
      )}
      {discards.length > 0 && <Discards discards={discards} />}
    </section>
  );
}
