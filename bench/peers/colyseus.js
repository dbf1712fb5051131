// A four-seat game of drawing and discarding, on Colyseus.

import { Room, Server } from "@colyseus/core";
import { StateView, schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { announce, deal, HOST, isIndex, SEATS } from "./shared.js";

/** @import { Client } from "@colyseus/core" */

const Seat = schema({
  hand: { array: "uint8", view: true },
  concealed: "uint8",
  river: { array: "uint8" },
});

const Table = schema({
  seats: { array: Seat },
  deals: "uint16",
  turn: "uint8",
  tilesLeft: "uint8",
});

/** @param {number[]} tiles */
function shuffle(tiles) {
  /** @type {number[]} */
  const shuffled = [];
  while (tiles.length > 0) shuffled.push(...tiles.splice(Math.floor(Math.random() * tiles.length), 1));
  return shuffled;
}

class Tiles extends Room {
  maxClients = SEATS;
  // Each action sends its own patch, so the timer has nothing to do. With null, a room would tick 60 times a second.
  patchRate = 3_600_000;
  state = new Table({ deals: 0, turn: 0 });
  /** @type {number[]} */
  wall = [];

  onCreate() {
    for (let seat = 0; seat < SEATS; seat++) this.state.seats.push(new Seat());
    this.newHand();
    this.onMessage("discard", (client, index) => this.discard(client, index));
  }

  /** @param {Client} client */
  onJoin(client) {
    const at = this.clients.indexOf(client);
    const seat = this.state.seats[at];
    if (!seat) throw new Error("the table is full");
    client.userData = at;
    client.view = new StateView();
    client.view.add(seat);
  }

  newHand() {
    const { wall, hands } = deal(this.state.turn, shuffle);
    this.wall = wall;
    this.state.deals++;
    this.state.tilesLeft = wall.length;
    this.state.seats.forEach((seat, at) => {
      seat.river.clear();
      seat.hand.clear();
      seat.hand.push(...(hands[at] ?? []));
      seat.concealed = seat.hand.length;
    });
  }

  /**
   * @param {Client} client
   * @param {unknown} index
   */
  discard(client, index) {
    const { state } = this;
    const seat = state.seats[state.turn];
    if (!seat || client.userData !== state.turn || !isIndex(index, seat.hand)) {
      client.send("refused");
      return;
    }
    seat.river.push(...seat.hand.splice(index, 1));
    seat.concealed--;
    state.turn = (state.turn + 1) % SEATS;
    const next = state.seats[state.turn];
    const drawn = this.wall.pop();
    if (next && drawn !== undefined) {
      next.hand.push(drawn);
      next.concealed++;
      state.tilesLeft--;
    } else {
      this.newHand();
    }
    this.broadcastPatch();
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("tiles", Tiles);
await server.listen(0, HOST);
announce(transport.server);
