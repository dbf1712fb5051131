// The build puts this inside index.html. During an upgrade, a node of another release may lack the
// page's scripts, and an open page may ask for one that is gone. Loading again mends both.
const KEY = "parlor.reloads";
const MOST_IN_A_MINUTE = 20;
let reloading = false;

async function reload(): Promise<void> {
  if (reloading) return;
  reloading = true;
  try {
    const earlier: number[] = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
    const recent = earlier.filter((time) => Date.now() - time < 60_000);
    // With no server, a reload would leave nothing on the screen.
    if (recent.length < MOST_IN_A_MINUTE && (await fetch("healthz")).ok) {
      sessionStorage.setItem(KEY, JSON.stringify([...recent, Date.now()]));
      await new Promise((resolve) => setTimeout(resolve, 50 * recent.length));
      location.reload();
    }
  } catch {
    // The page says that something did not load, and offers to try again.
  }
  reloading = false;
}

addEventListener("vite:preloadError", reload);
addEventListener(
  "error",
  ({ target }) => target instanceof Element && target.matches("script, link:not([rel=icon])") && reload(),
  true,
);
