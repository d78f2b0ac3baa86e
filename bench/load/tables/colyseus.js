import { Client } from "colyseus.js";

/** @type {import("../drive.js").Seating} */
export async function seatPlayers(nextUrl, seen) {
  const client = new Client(nextUrl());
  const rooms = [];
  for (const seat of [0, 1]) {
    const room = await (seat ? client.joinById(rooms[0].roomId) : client.create("oware"));
    await new Promise((resolve) => room.onStateChange.once(resolve));
    room.onStateChange((state) => seen(state.ply));
    rooms.push(room);
  }
  return { move: (ply, pit) => rooms[ply % 2].send("sow", pit) };
}
