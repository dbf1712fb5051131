import { useEffect, useState } from "preact/hooks";
import { links } from "../../kit/links/route";
import { IconButton } from "../../kit/ui/Button";
import { MuteButton } from "../../kit/ui/MuteButton";
import { t } from "./texts";

const SHOWN_MS = 3000;
const STIRRINGS = ["pointermove", "pointerdown", "keydown"];

function useStirred() {
  const [stirred, setStirred] = useState(false);
  useEffect(() => {
    let timer: number | undefined;
    const stir = () => {
      setStirred(true);
      clearTimeout(timer);
      timer = window.setTimeout(() => setStirred(false), SHOWN_MS);
    };
    for (const name of STIRRINGS) addEventListener(name, stir);
    return () => {
      clearTimeout(timer);
      for (const name of STIRRINGS) removeEventListener(name, stir);
    };
  }, []);
  return stirred;
}

const toggleFullScreen = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();

/** The stage's only buttons, which show for a moment when a pointer moves or a key is pressed. */
export function Controls() {
  const leave = () => {
    if (document.fullscreenElement) document.exitFullscreen();
    location.hash = links.home;
  };
  return (
    <div class="stage-controls" data-shown={useStirred()}>
      {document.fullscreenEnabled && (
        <IconButton icon="expand" label={t("fullScreen")} onClick={toggleFullScreen} />
      )}
      <MuteButton />
      <IconButton icon="close" label={t("leave")} onClick={leave} />
    </div>
  );
}
