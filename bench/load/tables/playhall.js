import WebSocket from "ws";

const PITS = "ABCDEFabcdef";
let guests = 0;

export class Guest {
  /** @type {(state: {ply: number}) => void} */
  onState = () => {};
  #replies = new Map();
  #ids = 0;

  /** @param {string} url */
  async connect(url) {
    // `ws` offers compression unless it is told not to.
    this.socket = new WebSocket(`${url.replace("http", "ws")}/ws`);
    this.socket.on("message", (data) => this.#receive(data));
    this.socket.on("error", () => {});
    await new Promise((resolve, reject) => this.socket.once("open", resolve).once("close", reject));
    this.token = (await this.ask({ t: "hello", protocol: 1, name: `Guest ${guests++}` })).token;
  }

  /** @param {object} command */
  send(command) {
    this.socket.send(JSON.stringify({ ...command, id: ++this.#ids }));
  }

  /** @param {object} command */
  ask(command) {
    this.send(command);
    return new Promise((resolve) => this.#replies.set(this.#ids, resolve));
  }

  /** @param {Buffer} data */
  #receive(data) {
    // The lobby's pages are long, and reading them would slow the load rather than the server.
    if (data.subarray(0, 12).toString() === '{"t":"lobby"') return;
    const message = JSON.parse(data.toString());
    if (message.t === "error") throw new Error(message.message);
    if (message.t === "state") this.onState(message);
    if (message.t === "ok") {
      this.#replies.get(message.id)?.(message);
      this.#replies.delete(message.id);
    }
  }
}

/** @param {string} url */
export async function newGuest(url) {
  const guest = new Guest();
  await guest.connect(url);
  return guest;
}

/**
 * @param {Guest[]} players
 * @returns {Promise<string>} the match's id
 */
export async function begin(players) {
  const { invite, match } = await players[0].ask({ t: "create", game: "oware", seat: 0, clock: { base: 3600 } });
  await players[1].ask({ t: "join", invite });
  return match;
}

/**
 * @param {string} match
 * @param {number} ply
 * @param {number} pit
 */
export const moveCommand = (match, ply, pit) => ({ t: "move", match, n: ply >> 1, move: PITS[pit] });

/** @type {import("../drive.js").Seating} */
export async function seatPlayers(nextUrl, seen) {
  const players = [await newGuest(nextUrl()), await newGuest(nextUrl())];
  const match = await begin(players);
  for (const player of players) player.onState = (state) => seen(state.ply);
  return { match, players, move: (ply, pit) => players[ply % 2].send(moveCommand(match, ply, pit)) };
}
