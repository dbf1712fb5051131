import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

/** What the static site adds to the home screen. */
export const homeExtras = signal<{ top?: ComponentChildren; footer?: ComponentChildren }>({});
