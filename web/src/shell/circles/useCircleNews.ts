import { useEffect } from "preact/hooks";
import { heldCircles } from "../../kit/device/circles";
import { standalone } from "../../kit/transport";

/** Keeps this browser's circles hearing from it, and it from them. Their code loads with the first one. */
export function useCircleNews(wanted: boolean) {
  const keys = wanted && !standalone ? heldCircles.items.value.map(({ key }) => key).join() : "";
  useEffect(() => {
    if (standalone || !keys) return;
    const listening = import("./listen").then(({ listenToAll }) => listenToAll());
    // Without its code, a circle's own screen says what is wrong.
    listening.catch(() => {});
    return () => void listening.then((stop) => stop()).catch(() => {});
  }, [keys]);
}
