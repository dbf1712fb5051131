import { useEffect, useState } from "preact/hooks";
import { SeatMark } from "../../../kit/seats/SeatMark";
import { Button } from "../../../kit/ui/Button";
import { Drawn } from "./Drawn";
import { suspectOf } from "./deal";
import { Covered, HoldToSee, Progress, Suspect } from "./parts";
import { type Draw, storedDraw } from "./saved";
import { t } from "./texts";

/** Its `step` is the number of seats that have had their look. */
const saved = storedDraw("pass");

/** A brush of the finger is shorter than this, and does not use up the one look. */
const HOLD_MS = 350;

/** The look is saved as spent before it shows, so a reload cannot give a second. */
function Look({ draw, seat }: { draw: Draw; seat: number }) {
  useEffect(() => {
    const timer = setTimeout(() => {
      saved.value = { ...draw, step: seat };
    }, HOLD_MS);
    return () => clearTimeout(timer);
  }, []);
  return draw.step === seat ? <Suspect seat={suspectOf(draw, seat)} /> : <Covered />;
}

function Turn({ draw, seat, onDone }: { draw: Draw; seat: number; onDone(): void }) {
  return (
    <>
      <Progress players={draw.players} current={seat} />
      <HoldToSee onHide={() => saved.value?.step === seat && onDone()}>
        <Look draw={draw} seat={seat} />
      </HoldToSee>
      <p class="aid-intro">{t("once", { seat })}</p>
    </>
  );
}

function Cover({ players, seat, onTaken }: { players: number; seat: number; onTaken(): void }) {
  return (
    <>
      <Progress players={players} current={seat} />
      <div class="aid-stage" role="status">
        <h2>{t("passTo")}</h2>
        <span class="aid-large">
          <SeatMark seat={seat - 1} />
        </span>
      </div>
      <Button variant="primary" large onClick={onTaken}>
        {t("iAm", { seat })}
      </Button>
    </>
  );
}

/** One device goes round, and each seat looks once. */
export function PassThePhone() {
  const [holder, setHolder] = useState(0);
  const drawn = saved.value !== null;
  useEffect(() => setHolder(0), [drawn]);
  const showing = (draw: Draw) => {
    const next = draw.step + 1;
    if (holder) return <Turn draw={draw} seat={holder} onDone={() => setHolder(0)} />;
    if (next > draw.players) return null;
    return <Cover players={draw.players} seat={next} onTaken={() => setHolder(next)} />;
  };
  return <Drawn saved={saved} intro={t("passIntro")} showing={showing} />;
}
