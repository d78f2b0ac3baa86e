// Oware on Colyseus, with the state's changes sent after each move rather than on a timer.

import { createServer } from "node:http";
import { Room, Server } from "@colyseus/core";
import { schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { play, start } from "./oware.js";

const Board = schema({ pits: ["uint8"], stores: ["uint8"], ply: "uint16" });

class Oware extends Room {
  maxClients = 2;

  onCreate() {
    this.state = new Board();
    this.state.pits.push(...start().pits);
    this.state.stores.push(...start().stores);
    this.state.ply = 0;
    // With no patch rate it would tick each room's clock 60 times a second. This one never comes round.
    this.patchRate = 3_600_000;
    this.onMessage("sow", (client, pit) => this.sow(this.clients.indexOf(client), pit));
  }

  /**
   * @param {number} seat
   * @param {number} pit
   */
  sow(seat, pit) {
    const { state } = this;
    const after = seat === state.ply % 2 && play(state, seat, pit);
    if (!after) throw new Error(`Pit ${pit} is not a legal move.`);
    for (const field of ["pits", "stores"]) {
      after[field].forEach((seeds, index) => {
        if (state[field][index] !== seeds) state[field][index] = seeds;
      });
    }
    state.ply++;
    this.broadcastPatch();
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define("oware", Oware);
await server.listen(0, "127.0.0.1");
console.log(`running at http://127.0.0.1:${http.address().port}`);
