// The build puts this inside index.html. During an upgrade, a node of another release may lack the
// page's scripts, and an open page may ask for one that is gone. Loading again mends both.
const KEY = "parlor.reloads";
const MOST_RELOADS = 20;
/** A failure this long after the last reload begins a new count. */
const CALM_MS = 120_000;
let reloading = false;

async function reload(): Promise<void> {
  if (reloading) return;
  reloading = true;
  try {
    const [last, earlier]: [number, number] = JSON.parse(sessionStorage.getItem(KEY) ?? "[0, 0]");
    const count = Date.now() - last < CALM_MS ? earlier : 0;
    // With no server, a reload would leave nothing on the screen.
    if (count < MOST_RELOADS && (await fetch("healthz")).ok) {
      sessionStorage.setItem(KEY, JSON.stringify([Date.now(), count + 1]));
      await new Promise((resolve) => setTimeout(resolve, 50 * count));
      location.reload();
    }
  } catch {
    // The page says that something did not load, and offers to try again.
  }
  reloading = false;
}

/** Chat apps and translators add scripts of their own, which the page's policy blocks. */
function isOwn(target: EventTarget | null): boolean {
  const address =
    target instanceof HTMLScriptElement ? target.src : target instanceof HTMLLinkElement ? target.href : "";
  return address.startsWith(new URL("assets/", document.baseURI).href);
}

addEventListener("vite:preloadError", reload);
addEventListener("error", ({ target }) => isOwn(target) && reload(), true);
