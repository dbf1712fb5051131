import { expect, type Page, type WebSocketRoute } from "@playwright/test";
import { EXTRA_MUTATIONS, MUTATIONS } from "../../src/games/disland/pieces/kinds";
import type { Board, Told } from "../../src/games/disland/wire.gen";
import type { Message, Setup, Snapshot } from "../../src/kit/wire/table.gen";
import type { Seat, Tables } from "./tables";

export const CARDS = [...MUTATIONS, ...EXTRA_MUTATIONS];
const GUESTS = ["Ren", "Aki", "Alexandria Wu", "小明", "さくら", "Tom", "Ana"];

export const boardOf = (table: Snapshot) => table.view as Board;

/** A table with a person in every seat. Mei hosts. */
export async function castAway(tables: Tables, count: number, options: Setup["options"] = {}) {
  const seats = [await tables.create({ game: "disland", seats: Array(count).fill("human"), options })];
  for (const name of GUESTS.slice(0, count - 1)) seats.push(await tables.join(seats[0].id, name));
  return seats;
}

export const reply = (action: string) => `.di-dock [data-action="${action}"]`;
export const plate = (seat: number) => `.di-plate[data-seat="${seat}"]`;
export const cell = (index: number) => `[data-target="${index}"]`;
export const handCard = (place: number) => `.di-card-narrow >> nth=${place}`;
export const SPEND = "[data-spend]";

export async function tapAll(page: Page, ...selectors: string[]) {
  for (const selector of selectors) await page.locator(selector).click();
}

/** Waits for a seat's prompt that allows `action`, and answers it through the API. */
export async function answer(tables: Tables, seat: Seat, action: string) {
  await expect.poll(async () => (await tables.snapshot(seat)).prompt?.legal).toContain(action);
  await tables.act(seat, (await tables.snapshot(seat)).prompt?.id ?? 0, action);
}

const numbered = (verb: string, numbers: number[]) => numbers.map((number) => `${verb} ${number}`);
const everyCard = (verb: string) => ["negotiate", "attack", "move"].map((card) => `${verb} ${card}`);
const PAIRS = ["negotiate negotiate", "negotiate attack", "negotiate move", "attack attack", "attack move"];
const NEAR = [0, 1, 2, 3, 4, 5, 6];

interface Asking {
  ask: Board["ask"];
  actor?: number;
  legal: string[];
  says: string;
  /** What to tap before the last tap, which is the reply that `sends`. */
  taps?: string[];
  sends: string;
}

const asking = (
  ask: Board["ask"],
  legal: string[],
  says: string,
  sends: string,
  more: Partial<Asking> = {},
): Asking => ({ ask, legal, says, sends, ...more });

/** Every prompt, put to seat 0 of a `crowded` table. */
export const ASKINGS = [
  asking("card", everyCard("play"), "Choose your action", "play attack"),
  asking(
    "card",
    [1, 2].flatMap((partner) => PAIRS.map((pair) => `hand ${partner} ${pair}`)),
    "choose two cards",
    "hand 2 negotiate move",
    { taps: [handCard(5), handCard(0), plate(2)] },
  ),
  asking("pick", everyCard("pick").slice(1), "your leader Aki", "pick move", { actor: 2 }),
  asking("mutate", ["pass", ...numbered("use", [1, 2])], "Use your mutation card", "use 2", {
    taps: [SPEND, plate(2)],
  }),
  asking("mutate", ["pass", ...numbered("teleport", NEAR)], "Use your mutation card", "teleport 3", {
    taps: [SPEND, cell(3)],
  }),
  asking("charm", everyCard("charm"), "that Ren must take", "charm negotiate"),
  asking("push", numbered("push", NEAR), "push Ren", "push 4", { taps: [cell(4)] }),
  asking("boost", numbered("boost", [0, 1, 2, 3]), "Split 3 points", "boost 2"),
  asking("switch", everyCard("switch"), "play instead", "switch move"),
  asking("offer", ["offer nobody", "offer 1", "offer 2"], "You decide for Ren", "offer 2", {
    actor: 1,
    taps: [plate(2)],
  }),
  asking("accept", ["refuse", "accept"], "Aki offers an alliance", "accept", { actor: 2 }),
  asking("leader", ["lead 0", "lead 2"], "Name the same leader", "lead 2"),
  asking("attack", ["attack nobody", "attack 1", "attack 2"], "together with Ren", "attack 2", {
    taps: [plate(2)],
  }),
  asking("void", ["void", "allow"], "Aki attacks Ren", "void", { actor: 2 }),
  asking("move", numbered("move", NEAR), "Tap a cell to move", "move 2", { taps: [cell(2)] }),
  asking("part", ["keep", "leave 1", "leave 2", "leave 1 2"], "Keep your alliances", "leave 1 2", {
    taps: [SPEND, plate(2), plate(1)],
  }),
  asking("mark", numbered("mark", NEAR.slice(1)), "sinks next turn", "mark 6", { taps: [cell(6)] }),
];

/** A real opening with everyone on the centre, made busy: alliances, wounds and a sinking shore. */
function crowded(opening: Snapshot, { ask, actor = 0 }: Asking, turn: number): Snapshot {
  const table = structuredClone(opening);
  const board = boardOf(table);
  Object.assign(board, { ask, actor, step: "attacking" });
  board.alliances = [1, 2].map((partner) => ({ leader: 0, partner }));
  board.cells[9].state = "marked";
  board.cells[12].state = "sunk";
  for (const player of board.players) Object.assign(player, { card: "attack", settled: true });
  // Each card in its turn, beside the weapon that needs the most room.
  Object.assign(board.players[0], { aim: 1, mutation: CARDS[turn % CARDS.length] });
  Object.assign(board.players[0].progress, { weapon: "fruit_knife", goal: { have: 0, need: 2, met: false } });
  Object.assign(board.players[1], { commander: 0, health: 4, damage: 3 });
  board.log.push({ kind: "attacked", seat: 2, other: 1, seats: [2], amount: 3, cell: 0 });
  return table;
}

/** Opens a real table, then cuts it off: `put` stages a prompt, and answers end up in `sent`. */
export async function stageIsland(page: Page, tables: Tables, players: number) {
  const [host] = await castAway(tables, players);
  await expect.poll(async () => (await tables.snapshot(host)).prompt).not.toBeNull();
  const opening = await tables.snapshot(host);
  const sent: string[] = [];
  let link: WebSocketRoute | undefined;
  let latest = 0;
  let prompts = 1;
  await page.routeWebSocket(/\/socket$/, (socket) => {
    link = socket;
    const server = socket.connectToServer();
    socket.onMessage((text) => {
      const { type, ref, action } = JSON.parse(String(text));
      if (type !== "action") return server.send(text);
      sent.push(action);
      socket.send(JSON.stringify({ type: "ack", ref }));
    });
    server.onMessage((text) => {
      const { type, seq }: Message = JSON.parse(String(text));
      if (type === "snapshot") latest = seq;
      if (type !== "update") socket.send(text);
    });
  });
  await tables.open(page, host);
  await expect(page.locator(".di-controls")).toBeVisible();
  function put(staged: Asking, ...told: Told[]) {
    const table = { ...crowded(opening, staged, prompts), prompt: { id: ++prompts, legal: staged.legal } };
    boardOf(table).log.push(...told);
    link?.send(JSON.stringify({ type: "update", seq: ++latest, table }));
  }
  return { sent, put };
}
