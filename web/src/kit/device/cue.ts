import { turnChime, turnVibration } from "./settings";
import { play, type Recipe } from "./sound";
import { vibrate } from "./vibration";

/** Calls the player by a chime and a vibration, as far as their settings allow. */
export function cue(chime: Recipe, vibration: number[]) {
  if (turnChime.peek()) play(chime);
  if (turnVibration.peek()) vibrate(vibration);
}
