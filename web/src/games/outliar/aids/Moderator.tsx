import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { isBoolean, stored } from "../../../kit/device/storage";
import { keepAwake } from "../../../kit/device/wake-lock";
import { Button } from "../../../kit/ui/Button";
import { SwitchField } from "../../../kit/ui/controls";
import { Mask } from "../pieces/Mask";
import { Drawn } from "./Drawn";
import { suspectOf } from "./deal";
import { Progress, Suspect } from "./parts";
import { type Draw, storedDraw } from "./saved";
import { ALL_CLOSE, type Line, scriptFor } from "./script";
import { canSpeak, hush, speak } from "./speech";
import { t } from "./texts";

const saved = storedDraw("moderator");
const aloud = stored("outliar.aloud", true, isBoolean);

const wordsOf = ({ say, seat }: Line) => t(say, { seat });

function say(line?: Line) {
  if (line && aloud.value) speak(wordsOf(line));
}

/** The seconds that are left, counted down. */
function Countdown({ seconds }: { seconds: number }) {
  const [left, setLeft] = useState(seconds);
  useEffect(() => {
    const timer = setInterval(() => setLeft((now) => Math.max(1, now - 1)), 1000);
    return () => clearInterval(timer);
  }, []);
  return (
    <b class="aid-countdown" aria-hidden="true">
      {left}
    </b>
  );
}

function Sight({ draw, line }: { draw: Draw; line: Line }) {
  if (line.say === "open") return <Suspect seat={suspectOf(draw, line.seat)} />;
  return line.say === "allClose" ? <Countdown seconds={line.seconds} /> : <Mask />;
}

function Night({ draw, due }: { draw: Draw; due: Line }) {
  const [running, setRunning] = useState(false);
  // Eyes open during a pause, so the script carries on only after they have been told to close.
  const [warning, setWarning] = useState(false);
  const line = warning ? ALL_CLOSE : due;
  const pause = () => {
    setRunning(false);
    hush();
  };
  // Safari speaks only if the first line comes during a tap.
  const run = () => {
    setRunning(true);
    setWarning(draw.step > 0);
    say(ALL_CLOSE);
  };
  useEffect(keepAwake, []);
  useEffect(() => {
    document.addEventListener("visibilitychange", pause);
    return () => {
      document.removeEventListener("visibilitychange", pause);
      hush();
    };
  }, []);
  // Timed from the render itself, so that a slow frame lengthens nobody's turn.
  useLayoutEffect(() => {
    if (!running) return;
    const timer = setTimeout(() => {
      const step = warning ? draw.step : draw.step + 1;
      setWarning(false);
      saved.value = { ...draw, step };
      say(scriptFor(draw.players)[step]);
    }, line.seconds * 1000);
    return () => clearTimeout(timer);
  }, [running, draw]);

  const idle = draw.step === 0 ? "begin" : "resume";
  return (
    <>
      <Progress players={draw.players} current={due.seat} />
      <div class="aid-stage aid-night">
        <h2 aria-live="polite">{running ? wordsOf(line) : t(`${idle}Hint`)}</h2>
        <div>{running ? <Sight draw={draw} line={line} /> : <Mask />}</div>
        {running && (
          <i
            key={`${draw.step}${warning}`}
            class="aid-timer"
            style={{ animationDuration: `${line.seconds}s` }}
          />
        )}
      </div>
      <Button large variant={running ? "secondary" : "primary"} onClick={running ? pause : run}>
        {t(running ? "pause" : idle)}
      </Button>
    </>
  );
}

function showing(draw: Draw) {
  const line = scriptFor(draw.players)[draw.step];
  return line ? <Night draw={draw} due={line} /> : null;
}

/** The moderator (法官): each seat in turn opens its eyes and is shown its suspect. */
export function Moderator() {
  const setAloud = (on: boolean) => {
    aloud.value = on;
  };
  const voice = canSpeak && (
    <SwitchField label={t("aloud")} help={t("aloudHelp")} value={aloud.value} onChange={setAloud} />
  );
  return <Drawn saved={saved} intro={t("moderatorIntro")} fields={voice} showing={showing} />;
}
