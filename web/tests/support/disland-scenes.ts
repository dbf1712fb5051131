// Moments of a game of D-Island, written over a real opening, for `scripted` to show.
import { expect } from "@playwright/test";
import { MUTATIONS, WEAPONS } from "../../src/games/disland/pieces/kinds";
import type { Board, Told } from "../../src/games/disland/wire.gen";
import type { Snapshot } from "../../src/kit/wire/table.gen";
import { boardOf, castAway } from "./disland-table";
import type { Tables } from "./tables";

/** The first question of a game, as a spectator sees it, or with `seated` as Mei does. */
export async function opening(tables: Tables, players: number, preset: string, seated = false) {
  const [mei] = await castAway(tables, players, { preset });
  await expect.poll(async () => (await tables.snapshot(mei)).prompt).not.toBeNull();
  const table = await tables.snapshot(seated ? mei : { id: mei.id });
  // Or a strip about the absent would come in the middle of a test, and take room from the island.
  for (const seat of table.seats) seat.present = true;
  return table;
}

export const told = (kind: Told["kind"], seat: number, more: Partial<Told> = {}): Told => ({
  kind,
  seat,
  other: 0,
  cell: 0,
  amount: 0,
  ...more,
});

/** The table after some events, with nobody asked. `change` does to the board what they did. */
export function after(before: Snapshot, events: Told[], change: (board: Board) => void = () => {}): Snapshot {
  const table = { ...structuredClone(before), prompt: null, waiting_for: [] };
  const board = boardOf(table);
  board.ask = "";
  board.log.push(...events);
  change(board);
  return table;
}

/** Seat 1 leads seat 2, and everyone stands on the centre. */
export const allied = (before: Snapshot) =>
  after(before, [told("allied", 1, { other: 2 })], (board) => {
    board.step = "attacking";
    board.alliances = [{ leader: 1, partner: 2 }];
    for (const player of board.players) player.cell = 0;
  });

/** Seat 0 attacks seat 2 for 5, which the two allies share. The leader takes the odd point. */
export function splitBlow(before: Snapshot) {
  const blow = [
    told("attacked", 0, { other: 2, seats: [0], amount: 5 }),
    told("harmed", 1, { why: "share", amount: 2 }),
    told("harmed", 2, { why: "share", amount: 2 }),
    told("harmed", 1, { why: "remainder", amount: 1 }),
  ];
  return after(allied(before), blow, ({ players }) => {
    players[1].damage = 3;
    players[2].damage = 2;
  });
}

export const betrayal = (before: Snapshot) =>
  after(allied(before), [told("attacked", 2, { other: 1, seats: [2], amount: 3 })]);

/** The same thing happens to every player at once. */
export const toEveryone = ({ seats }: Snapshot, event: (seat: number) => Told) =>
  seats.map((_, seat) => event(seat));

/** The end, with the weapons dealt in the deck's order. The `winners` keep two lives, and the others pay for a goal. */
export function ending(before: Snapshot, winners: number[]): Snapshot {
  const table = after(before, [told("ended", 0)], (board) => {
    const players = board.players.map((player, seat) => {
      Object.assign(player, { weapon: WEAPONS[seat], mutation: MUTATIONS[seat], lives: 2 });
      const met = winners.includes(seat);
      const paid = met ? 0 : 1;
      const bill = { quota_penalty: 0, goal_penalty: paid, lives_left: 2 - paid, rank: 1 + paid };
      const goal = { have: 0, need: 1, met };
      return { weapon: player.weapon, quota: 3, dealt: 12, goal, lives: 2, health: 5, ...bill };
    });
    board.outcome = { winners, players };
  });
  return { ...table, status: "over" };
}

/** Names of the greatest length, in one word, in several, and in wide letters. */
const LONG_NAMES = ["W".repeat(32), "Maximilian von Hohenzollern Jr.", "あ".repeat(32)];

export const withLongNames = (table: Snapshot): Snapshot => ({
  ...table,
  seats: table.seats.map((seat, at) => ({ ...seat, name: LONG_NAMES[at % LONG_NAMES.length] })),
});
