import { signal } from "@preact/signals";
import { inApp } from "./browser";

/** Some browsers read the address only after their prompt has been answered. */
const KEPT_MS = 60_000;

/** The text of a file that this browser cannot save, while the page offers it in another way. */
export const undownloaded = signal<string | null>(null);

/** Saves a text as a file. Where the browser cannot, the shell offers another way. */
export function download(name: string, text: string, type = "application/json") {
  if (inApp) {
    undownloaded.value = text;
    return;
  }
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/** The day and time by this device's clock, for a file's name: 2026-01-31-2005. */
export function fileStamp(time: number): string {
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace("T", "-").replace(":", "");
}
