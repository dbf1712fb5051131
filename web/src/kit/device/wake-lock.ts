/** A browser drops the lock whenever the page is hidden, and WebKit grants one only just after a tap. */
const CHANCES = ["visibilitychange", "click", "touchend", "keydown"];

/** Keeps the screen on, where the browser allows, until the returned function is called. */
export function keepAwake(): () => void {
  if (!("wakeLock" in navigator)) return () => {};
  let lock: WakeLockSentinel | undefined;
  let asking = false;
  let wanted = true;
  const request = async () => {
    if (document.hidden || asking || lock?.released === false) return;
    asking = true;
    lock = await navigator.wakeLock.request("screen").catch(() => undefined);
    asking = false;
    if (!wanted) lock?.release();
  };
  request();
  for (const chance of CHANCES) document.addEventListener(chance, request, true);
  return () => {
    wanted = false;
    for (const chance of CHANCES) document.removeEventListener(chance, request, true);
    lock?.release();
  };
}
