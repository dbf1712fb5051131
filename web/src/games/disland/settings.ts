import { isBoolean, isString, stored } from "../../kit/device/storage";

export const secretsHidden = stored("disland-secrets-hidden", false, isBoolean);

/**
 * The game in which each question answers itself, or "". It lapses with that game, so that nobody
 * sits on a new card by accident.
 */
export const keptIn = {
  mutate: stored("disland-keep-mutation", "", isString),
  part: stored("disland-keep-alliances", "", isString),
};
