import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { isBoolean, stored } from "../../../device/storage";
import { keepAwake } from "../../../device/wake-lock";
import { Button } from "../../../ui/Button";
import { SwitchField } from "../../../ui/controls";
import { Mask } from "../pieces/Mask";
import { Drawn } from "./Drawn";
import { suspectOf } from "./deal";
import { Progress, Suspect } from "./parts";
import { type Draw, storedDraw } from "./saved";
import { type Line, scriptFor } from "./script";
import { canSpeak, hush, speak } from "./speech";
import { t } from "./texts";

const saved = storedDraw("moderator");
const aloud = stored("outliar.aloud", true, isBoolean);

const wordsOf = ({ say, seat }: Line) => t(say, { seat });

function say(line?: Line) {
  if (line && aloud.value) speak(wordsOf(line));
}

function Night({ draw, line }: { draw: Draw; line: Line }) {
  const [running, setRunning] = useState(false);
  const pause = () => {
    setRunning(false);
    hush();
  };
  // Safari speaks only if the first line comes during a tap.
  const run = () => {
    setRunning(true);
    say(line);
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
      saved.value = { ...draw, step: draw.step + 1 };
      say(scriptFor(draw.players)[draw.step + 1]);
    }, line.seconds * 1000);
    return () => clearTimeout(timer);
  }, [running, draw]);

  const idle = draw.step === 0 ? "begin" : "resume";
  return (
    <>
      <Progress players={draw.players} current={line.seat} />
      <div class="aid-stage aid-night">
        <h2 aria-live="polite">{running ? wordsOf(line) : t(`${idle}Hint`)}</h2>
        <div>{running && line.say === "open" ? <Suspect seat={suspectOf(draw, line.seat)} /> : <Mask />}</div>
        {running && <i key={draw.step} class="aid-timer" style={{ animationDuration: `${line.seconds}s` }} />}
      </div>
      <Button large variant={running ? "secondary" : "primary"} onClick={running ? pause : run}>
        {t(running ? "pause" : idle)}
      </Button>
    </>
  );
}

function showing(draw: Draw) {
  const line = scriptFor(draw.players)[draw.step];
  return line ? <Night draw={draw} line={line} /> : null;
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
