// Oware on boardgame.io, with its default store in memory and no undo history.

import { createRequire } from "node:module";
import { play, start } from "./oware.js";

const require = createRequire(import.meta.url);
const { Server } = require("boardgame.io/server");
const { INVALID_MOVE } = require("boardgame.io/core");

const oware = {
  name: "oware",
  setup: start,
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { sow: ({ G, playerID }, pit) => play(G, Number(playerID), pit) ?? INVALID_MOVE },
};

const server = Server({ games: [oware], origins: [] });
// Its own `run` listens on every address.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
const { appServer } = await server.run(0);
console.log(`running at http://127.0.0.1:${appServer.address().port}`);
