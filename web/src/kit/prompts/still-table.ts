import type { Snapshot } from "../wire/table.gen";

/** A snapshot for a game's screen, where no table stands behind it. */
export const stillTable = (given: Pick<Snapshot, "game" | "view"> & Partial<Snapshot>): Snapshot => ({
  status: "playing",
  options: {},
  pace: "human",
  timer: 0,
  coach: false,
  bots_talk: false,
  code: "",
  host: null,
  spectators: 0,
  seat: null,
  seats: [],
  match: 1,
  deal: null,
  abandoned: false,
  prompt: null,
  scores: [],
  waiting_for: [],
  deadline: 0,
  chat: [],
  ...given,
});
