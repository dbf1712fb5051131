export const canVibrate = "vibrate" in navigator;

/** Vibrates now or never. Before the first gesture a browser refuses, and logs an error. */
export function vibrate(pattern: number[]) {
  if (canVibrate && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate(pattern);
}
