import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import "./stage.css";

const WIDTH = 960;
const HEIGHT = 540;

const fitting = () => Math.min(innerWidth / WIDTH, innerHeight / HEIGHT);

/** The stage's one layout, scaled to fill the screen. At 1080p, everything is drawn twice its size. */
export function Canvas({ children }: { children: ComponentChildren }) {
  const [zoom, setZoom] = useState(fitting);
  useEffect(() => {
    const fit = () => setZoom(fitting());
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  }, []);
  return (
    <main class="stage">
      <div class="stage-canvas" style={{ width: WIDTH, height: HEIGHT, "--zoom": zoom }}>
        {children}
      </div>
    </main>
  );
}
