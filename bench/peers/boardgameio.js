// A four-seat game of drawing and discarding, on boardgame.io.

import { createRequire } from "node:module";
import { announce, deal, HOST, isIndex, SEATS } from "./shared.js";

// Node.js cannot import this package's folders.
const require = createRequire(import.meta.url);
/** @type {typeof import("boardgame.io/server")} */
const { Server, Origins } = require("boardgame.io/server");
/** @type {typeof import("boardgame.io/core")} */
const { INVALID_MOVE } = require("boardgame.io/core");

/** @typedef {{ deals: number, wall: number[], seats: { hand: number[], river: number[] }[] }} Table */

/**
 * @param {number} deals
 * @param {number} dealer
 * @param {{ Shuffle: (tiles: number[]) => number[] }} random
 * @returns {Table}
 */
function newHand(deals, dealer, random) {
  const { wall, hands } = deal(dealer, random.Shuffle);
  return { deals, wall, seats: hands.map((hand) => ({ hand, river: [] })) };
}

/** @type {import("boardgame.io").Game<Table>} */
const tiles = {
  name: "tiles",
  disableUndo: true,
  setup: ({ random }) => newHand(1, 0, random),
  turn: { maxMoves: 1 },
  moves: {
    discard: {
      client: false,
      move: ({ G, ctx, random }, /** @type {unknown} */ index) => {
        const turn = (ctx.playOrderPos + 1) % SEATS;
        const seat = G.seats[ctx.playOrderPos];
        if (!seat || !isIndex(index, seat.hand)) return INVALID_MOVE;
        if (G.wall.length === 0) return newHand(G.deals + 1, turn, random);
        seat.river.push(...seat.hand.splice(index, 1));
        G.seats[turn]?.hand.push(...G.wall.splice(-1));
      },
    },
  },
  playerView: ({ G, playerID }) => ({
    deals: G.deals,
    tilesLeft: G.wall.length,
    seats: G.seats.map(({ hand, river }, at) => ({
      hand: String(at) === playerID ? hand : [],
      concealed: hand.length,
      river,
    })),
  }),
};

const server = Server({ games: [tiles], origins: [Origins.LOCALHOST] });
// run takes no host, and would listen on every interface. It hands its port to listen, which takes both.
const port = /** @type {number} */ (/** @type {unknown} */ ({ host: HOST, port: 0 }));
const { appServer } = await server.run({ port });
announce(appServer);
