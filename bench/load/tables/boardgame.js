import { io } from "socket.io-client";

let matches = 0;

/** @type {import("../drive.js").Seating} */
export async function seatPlayers(nextUrl, seen) {
  const match = `match-${matches++}`;
  const sockets = [];
  for (const player of ["0", "1"]) {
    const socket = io(`${nextUrl()}/oware`, { transports: ["websocket"], forceNew: true, perMessageDeflate: {} });
    socket.on("update", (_, state) => seen(state._stateID));
    socket.emit("sync", match, player, undefined, 2);
    await new Promise((resolve) => socket.once("sync", resolve));
    sockets.push(socket);
  }
  return {
    move(ply, pit) {
      const playerID = String(ply % 2);
      const action = { type: "MAKE_MOVE", payload: { type: "sow", args: [pit], playerID } };
      sockets[ply % 2].emit("update", action, ply, match, playerID);
    },
  };
}
