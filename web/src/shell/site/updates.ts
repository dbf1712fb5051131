import { signal } from "@preact/signals";

/** Whether every file is on this device. */
export const keptOffline = signal(false);
/** A new version, fetched whole, that waits to be asked for. */
export const newVersion = signal<ServiceWorker | null>(null);
/** Whether the new version was asked for, and refused because the site is open in another tab. */
export const openElsewhere = signal(false);

export async function keepOffline() {
  const workers = navigator.serviceWorker;
  workers.onmessage = ({ data }) => {
    openElsewhere.value = data === "other-tabs";
  };
  const registration = await workers.register("./service-worker.js");
  const look = () => {
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting]) worker?.addEventListener("statechange", look);
    keptOffline.value = active !== null;
    newVersion.value = active && waiting;
  };
  registration.addEventListener("updatefound", look);
  look();
  // An installed app can stay open for weeks. With no network the check fails, which does no harm.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

export function takeUpdate() {
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  newVersion.value?.postMessage("update");
}
