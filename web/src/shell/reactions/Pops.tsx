import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { play, type Recipe } from "../../kit/device/sound";
import { Face } from "../../kit/seats/Face";
import { paint } from "../../kit/seats/looks";
import { announce } from "../../kit/ui/notices";
import type { Reacted } from "../../kit/wire/table.gen";
import { seatNames } from "../bots";
import type { Session } from "../session";
import { Picture, REACTIONS } from "./Picture";
import { place } from "./place";
import { t } from "./texts";
import "./pops.css";

const SHOWN_MS = 3000;
/** A control that appears under a reaction is noticed this soon. */
const LOOK_MS = 200;
const POP: Recipe = [{ wave: "sine", frequency: 420, to: 880, duration: 0.09, gain: 0.08 }];

/** A reaction by its seat, for as long as it is rendered. */
function Pop({ seat, reaction, name }: Reacted & { name: string }) {
  const pop = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    announce(t("reacted", { name, reaction: t(reaction) }));
    play(POP);
    const look = () => pop.current && place(pop.current, seat);
    look();
    const timer = setInterval(look, LOOK_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <span ref={pop} class="reaction" data-reaction={reaction} data-sender={seat} style={paint(seat)}>
      <Picture reaction={reaction} />
      <Face seat={seat} />
    </span>
  );
}

/** A seat's latest reaction, from the end of its delay until it has been seen. */
function Timed({ reacted, session }: { reacted: Reacted; session: Session }) {
  const [due, setDue] = useState<Reacted>();
  useLayoutEffect(() => {
    const { delay = 0 } = reacted;
    const timers = [
      setTimeout(setDue, delay, reacted),
      setTimeout(() => setDue(undefined), delay + SHOWN_MS),
    ];
    return () => timers.forEach(clearTimeout);
  }, [reacted]);
  if (due !== reacted) return null;
  return <Pop {...reacted} name={seatNames(session.table.peek()?.seats ?? [])[reacted.seat] ?? ""} />;
}

/** A layer that takes no tap. A reaction that this page does not know is left out. */
export function Pops({ session, latest }: { session: Session; latest: Record<number, Reacted> }) {
  return (
    <div class="reactions" aria-hidden="true">
      {Object.values(latest)
        .filter(({ reaction }) => REACTIONS.includes(reaction))
        .map((reacted) => (
          <Timed key={reacted.seat} reacted={reacted} session={session} />
        ))}
    </div>
  );
}
