import type { Board, FlowerLine, NoWin, SeatBoard, ShownSet } from "../../src/games/yixing/wire.gen";
import type { Snapshot } from "../../src/kit/wire/table.gen";

// Scenes for the layout. They are more crowded than 144 tiles allow.

/** "123m7z" as ["1m", "2m", "3m", "7z"]. */
export function tiles(notation: string): string[] {
  return [...notation.matchAll(/(\d+)(\D)/g)].flatMap(([, ranks = "", suit]) =>
    [...ranks].map((rank) => rank + suit),
  );
}

const set = (kind: ShownSet["kind"], notation: string): ShownSet => {
  const claimed = kind === "concealed_kong" ? -1 : 1;
  return { kind, tiles: tiles(notation), claimed, from: claimed };
};

const WINDS = ["east", "south", "west", "north"] as const;
const HAND = "34555m67p123s115z";
const DISCARDS = tiles("4z9m1p7z2z8s1s9p6z2m8p3z5s7m4p6s1m3p9s5z2p7s6m8m4s5p1z3s9m2s6p3m");
const KONGS = [
  set("kong", "2222p"),
  set("concealed_kong", "9999s"),
  set("added_kong", "7777z"),
  set("kong", "8888m"),
];

const river = (seat: number, length: number) =>
  [...DISCARDS, ...DISCARDS]
    .slice(seat * 7, seat * 7 + length)
    .map((tile, i) => ({ tile, claimed: i % 9 === 4 }));

function scene(each: (seat: number) => Partial<SeatBoard>, board: Partial<Board>, legal: string[]): Snapshot {
  const seats = WINDS.map((wind, seat) => ({
    wind,
    score: [128, -1024, 896, 0][seat] ?? 0,
    flowers: [],
    sets: [],
    river: [],
    concealed: 13,
    has_drawn: false,
    hand: seat ? [] : tiles(HAND),
    ...each(seat),
  }));
  const discarded = seats[3]?.river.at(-1);
  const view: Board = {
    ...{
      seat: 0,
      stage: "turn",
      hand: 3,
      round: 1,
      hands: 0,
      rounds: 4,
      dealer: 1,
      streak: 2,
      tiles_left: 9,
    },
    ...{ turn: 0, seats, banned: [], no_win: null, result: null },
    last: discarded ? { tile: discarded.tile, seat: 3, kong: false } : null,
    ...board,
  };
  return {
    ...{ game: "yixing", status: "playing", options: {}, pace: "human", seat: 0, match: 1, deal: null },
    seats: ["Mei", "Great-aunt Wilhelmina", "外婆", "さくら"].map((name) => ({
      name,
      bot: "",
      present: true,
      stand_in: false,
      left: false,
      total: 0,
    })),
    view,
    prompt: legal.length ? { id: 1, legal } : null,
    scores: seats.map(({ score }) => score),
    waiting_for: [],
    ...{ timer: 0, coach: false, code: "C0DE42", host: 0, spectators: 0, abandoned: false, deadline: 0 },
    chat: [{ seats: [], open: true, lines: [] }],
  };
}

const discards = (notation: string) => [...new Set(tiles(notation))].map((tile) => `discard ${tile}`);
const drawing = (seat: number, drawn: string) => (seat ? {} : { has_drawn: true, drawn });
const crowded = (seat: number) => ({ river: river(seat, 27), flowers: tiles("12345678f") });
const fourKongs = (seat: number) => ({
  ...crowded(seat),
  sets: KONGS,
  concealed: 1,
  hand: seat ? [] : ["5m"],
});

/** The viewer's turn early in a hand, holding 34555m67p123s115z and a drawn 9p. */
export const early = (board: Partial<Board> = {}, legal = discards(`${HAND}9p`)) =>
  scene(
    (seat) => ({
      river: river(seat, 4),
      flowers: tiles(["3f", "", "16f", "8f"][seat] ?? ""),
      ...(seat === 1 && { sets: [set("chow", "456s")], concealed: 10 }),
      ...drawing(seat, "9p"),
    }),
    { tiles_left: 68, ...board },
    legal,
  );

export const fourSets = () =>
  scene((seat) => ({ ...fourKongs(seat), ...drawing(seat, "5m") }), {}, ["win", "discard 5m"]);

export const fourteenTiles = (reason: NoWin["reason"] = "minimum") =>
  scene(
    (seat) => ({ ...crowded(seat), ...drawing(seat, "9p") }),
    { no_win: { reason, tile: "8p", by: "discard", needs: 3, has: 2 } },
    ["kong 5m", "kong 1z", "kong 3s", ...discards(`${HAND}9p`)],
  );

const MOST_CLAIMS = ["win", "kong 5m", "pung 5m", "chow 345m", "chow 456m", "chow 567m", "pass"];

/** The previous seat has discarded 5m. */
export const claims = (legal = MOST_CLAIMS) =>
  scene(
    (seat) => ({
      ...crowded(seat),
      ...(seat === 3 && { river: [...river(seat, 26), { tile: "5m", claimed: false }] }),
      ...(seat === 0 && { hand: tiles("3455567m123s111z") }),
    }),
    { stage: "claims", turn: 3 },
    legal,
  );

export function result(over = false): Snapshot {
  const snapshot = scene(
    (seat) =>
      seat === 0
        ? { ...fourKongs(seat), flowers: tiles("136f"), ...drawing(seat, "5m") }
        : { river: river(seat, 18), hand: tiles(HAND), flowers: tiles(`${seat + 1}f`) },
    {
      stage: "ended",
      result: {
        win: {
          ...{ seat: 0, by: "self", from: -1, tile: "5m", flowers: 17, points: 34 },
          lines: [
            { item: "all_pungs", tiles: [], flowers: 6 },
            { item: "exposed_kong", tiles: tiles("2222p"), flowers: 1 },
            { item: "concealed_kong", tiles: tiles("9999s"), flowers: 2 },
            { item: "exposed_kong", tiles: tiles("7777z"), honour: "dragon", flowers: 4 },
            { item: "exposed_kong", tiles: tiles("8888m"), flowers: 1 },
            { item: "flower_tiles", tiles: tiles("136f"), flowers: 3 },
          ],
          multipliers: [
            { name: "lone_tile", times: 2 },
            { name: "streak", times: 3 },
          ],
        },
        ...{ payments: [170, -102, -34, -34], dealer_stays: false, match_over: over },
      },
    },
    over ? [] : ["continue"],
  );
  return over ? { ...snapshot, status: "over" } : snapshot;
}

/** The same scene with a running clock, one player away, one gone and one with a stand-in. */
export function withBadges(table: Snapshot): Snapshot {
  const absences = [{}, { present: false }, { left: true, stand_in: true }, { stand_in: true }];
  const seats = table.seats.map((seat, at) => ({ ...seat, ...absences[at] }));
  return { ...table, seats, timer: 60, deadline: Date.now() + 60_000 };
}

export function lastTile() {
  const table = early({ stage: "last_tile", tiles_left: 1 }, ["draw", "decline"]);
  Object.assign((table.view as Board).seats[0], { has_drawn: false, drawn: undefined });
  return table;
}

/** The previous seat is adding 5m to its pung. */
export function kongToRob() {
  const table = claims(["win", "pass"]);
  (table.view as Board).last = { tile: "5m", seat: 3, kong: true };
  return table;
}

export function robbedKong() {
  const table = result();
  const multipliers = [{ name: "robbed_kong", times: 2 }];
  Object.assign((table.view as Board).result?.win ?? {}, { by: "rob", from: 3, multipliers });
  return table;
}

/** The viewer has won with nothing but these lines. */
export function wonWith(...lines: FlowerLine[]) {
  const table = result();
  const flowers = lines.reduce((sum, line) => sum + line.flowers, 0);
  Object.assign((table.view as Board).result?.win ?? {}, {
    lines,
    flowers,
    points: flowers,
    multipliers: [],
  });
  return table;
}

/** What the table tells of the wins above. */
export const WIN = [{ kind: "win", seat: 0, tile: "5m", by: "self" }];

/** The next hand, just dealt. */
export const dealt = () =>
  scene((seat) => drawing(seat, "9p"), { hand: 4, tiles_left: 91 }, discards(`${HAND}9p`));

export function watched(): Snapshot {
  const table = early({ seat: -1 }, []);
  Object.assign((table.view as Board).seats[0], { hand: [], drawn: undefined });
  return { ...table, seat: null, spectators: 3, waiting_for: [0] };
}
