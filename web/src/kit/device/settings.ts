import { effect } from "@preact/signals";
import { media } from "./media";
import { isBoolean, isOneOf, isString, stored } from "./storage";

export const muted = stored("muted", false, isBoolean);

/** Whether the viewer's turn is announced by a sound, and by a vibration. */
export const turnChime = stored("turn-chime", true, isBoolean);
export const turnVibration = stored("turn-vibration", true, isBoolean);

/** Whether the reactions of other seats are shown. */
export const othersReactions = stored("reactions", true, isBoolean);

export const playerName = stored("name", "", isString);

export const THEMES = ["auto", "light", "dark"] as const;
export const theme = stored("theme", "auto", isOneOf(THEMES));

const systemIsDark = media("(prefers-color-scheme: dark)");

effect(() => {
  const system = systemIsDark.value ? "dark" : "light";
  document.documentElement.dataset.theme = theme.value === "auto" ? system : theme.value;
});
