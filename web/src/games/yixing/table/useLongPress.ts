import { useEffect, useRef, useState } from "preact/hooks";

const HOLD_MS = 420;

/** Tells a long press from a tap. `heldAt` is the pointer's x for as long as a long press lasts. */
export function useLongPress() {
  const [heldAt, setHeldAt] = useState<number | null>(null);
  const press = useRef({ timer: 0, long: false, byMouse: false }).current;
  const release = () => {
    clearTimeout(press.timer);
    setHeldAt(null);
  };
  useEffect(() => () => clearTimeout(press.timer), []);
  return {
    heldAt,
    /** The latest press, for the click that follows it. */
    press,
    handlers: {
      onPointerDown(event: PointerEvent) {
        release();
        press.long = false;
        press.byMouse = event.pointerType === "mouse";
        press.timer = window.setTimeout(() => {
          press.long = true;
          setHeldAt(event.clientX);
        }, HOLD_MS);
      },
      onPointerMove(event: PointerEvent) {
        if (heldAt !== null) setHeldAt(event.clientX);
      },
      onPointerUp: release,
      onPointerCancel: release,
      onPointerLeave: release,
      onContextMenu: (event: Event) => event.preventDefault(),
    },
  };
}
