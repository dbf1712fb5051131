// Keeps one whole version of the static site. A new one installs only if every file arrives as it
// was built, and then waits until it is asked for or the site is closed.
import { setCacheNameDetails } from "workbox-core";
import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

declare const self: ServiceWorkerGlobalScope;
/** site.js puts it in front. It holds the page itself, which a host may redirect, rewrite or serve stale. */
declare const VERSION: { page: string; files: PrecacheEntry[] };

const home = new URL(self.registration.scope).pathname;
const isPage = ({ pathname }: URL) => pathname === home || pathname === `${home}index.html`;

// The cache's name ends in the scope, and Workbox prunes that one alone. Its cleanupOutdatedCaches
// would also delete the cache of a site further down the path.
setCacheNameDetails({ prefix: "parlor" });
registerRoute(
  ({ url }) => isPage(url),
  async () => new Response(VERSION.page, { headers: { "Content-Type": "text/html; charset=utf-8" } }),
);
precacheAndRoute(VERSION.files);

// The first visit's page can then go offline without a reload.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

/** Another tab may be in mid-game, and would lose the files that it has yet to load. */
async function takeOver(asker: MessageEventSource | Client | null) {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => isPage(new URL(url))).length > 1) asker?.postMessage("other-tabs");
  else await self.skipWaiting();
}

self.addEventListener("message", (event) => {
  if (event.data === "update") event.waitUntil(takeOver(event.source));
});
