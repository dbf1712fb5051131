import { useEffect, useRef, useState } from "preact/hooks";

const HOLD_MS = 420;

/** Tells a long press from a tap. `heldAt` is where the pointer is, for as long as a long press lasts. */
export function useLongPress() {
  const [heldAt, setHeldAt] = useState<{ x: number; y: number } | null>(null);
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
          setHeldAt({ x: event.clientX, y: event.clientY });
        }, HOLD_MS);
      },
      onPointerMove(event: PointerEvent) {
        if (heldAt !== null) setHeldAt({ x: event.clientX, y: event.clientY });
      },
      onPointerUp: release,
      onPointerCancel: release,
      onPointerLeave: release,
      onContextMenu: (event: Event) => event.preventDefault(),
    },
  };
}
