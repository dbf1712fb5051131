// What both stand-ins share. A tile is a number from 0 to 143.

export const SEATS = 4;
export const HOST = "127.0.0.1";
const TILES = 144;
const HAND = 13;

/**
 * Shuffles a wall, and deals each seat its tiles. The dealer gets one more.
 * @param {number} dealer
 * @param {(tiles: number[]) => number[]} shuffle
 */
export function deal(dealer, shuffle) {
  const wall = shuffle(Array.from({ length: TILES }, (_, tile) => tile));
  const hands = Array.from({ length: SEATS }, (_, seat) => wall.splice(seat === dealer ? -HAND - 1 : -HAND));
  return { wall, hands };
}

/**
 * @param {unknown} index
 * @param {{ length: number }} hand
 * @returns {index is number}
 */
export function isIndex(index, hand) {
  return typeof index === "number" && Number.isInteger(index) && index >= 0 && index < hand.length;
}

/**
 * Tells the load generator where to connect.
 * @param {import("node:net").Server | undefined} server
 */
export function announce(server) {
  const address = server?.address();
  if (!address || typeof address === "string") throw new Error("the server is not listening on a port");
  console.log(JSON.stringify({ url: `http://${HOST}:${address.port}` }));
}
