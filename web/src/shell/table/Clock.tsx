import { useEffect, useState } from "preact/hooks";
import type { SessionProps } from "../props";
import { t } from "./texts";

const TICK_MS = 200;
const URGENT_SECONDS = 10;

function useTimeLeft({ session, table: { deadline, timer } }: SessionProps) {
  const [, redraw] = useState({});
  useEffect(() => {
    const ticker = setInterval(() => redraw({}), TICK_MS);
    return () => clearInterval(ticker);
  }, []);
  const left = Math.min(timer, Math.max(0, (deadline - session.now()) / 1000));
  return {
    seconds: Math.ceil(left),
    share: left / timer,
    urgent: left <= Math.min(URGENT_SECONDS, timer / 3),
  };
}

/** The seconds that a seat has left. */
export function Clock(props: SessionProps) {
  const { seconds, urgent } = useTimeLeft(props);
  return (
    <span class="seat-clock" role="timer" aria-label={t("timeLeft", { seconds })} data-urgent={urgent}>
      {seconds < 100 ? seconds : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`}
    </span>
  );
}

/** The viewer's own time, burning down along the screen's lower edge. */
export function TimeBar(props: SessionProps) {
  const { share, urgent } = useTimeLeft(props);
  return <div class="table-fuse" data-urgent={urgent} style={{ transform: `scaleX(${share})` }} />;
}
