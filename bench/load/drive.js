// The load: `node drive.js KIND URL…`. It reads one order a line, as JSON, and answers each with one line.

import { createInterface } from "node:readline";
import { setImmediate } from "node:timers/promises";
import { comeBack } from "./return.js";
import { begin, moveCommand, newGuest } from "./tables/playhall.js";

/**
 * Seats two players in a new match. `seen` is called whenever one of them is shown the position after a ply.
 * @callback Seating
 * @param {() => string} nextUrl
 * @param {(ply: number) => void} seen
 * @returns {Promise<{move: (ply: number, pit: number) => void, match?: string, players?: any[]}>}
 */

const [kind, ...urls] = process.argv.slice(2);
let connections = 0;
const nextUrl = () => urls[connections++ % urls.length];
const { seatPlayers } = await import(`./tables/${kind}.js`);
const tables = [];
let scripts = [];
let onLanded = () => {};

/**
 * @param {number} count
 * @param {(index: number) => Promise<unknown>} job
 * @param {number} width how many are under way at once
 */
async function repeat(count, job, width = 100) {
  let next = 0;
  const worker = async () => {
    while (next < count) await job(next++);
  };
  await Promise.all(Array.from({ length: width }, worker));
}

/** @param {number[]} latencies */
function percentiles(latencies) {
  latencies.sort((a, b) => a - b);
  const at = (share) => latencies[Math.ceil(share * latencies.length) - 1];
  return { moves: latencies.length, p50: at(0.5), p90: at(0.9), p99: at(0.99) };
}

const orders = {
  async seat({ matches, games }) {
    scripts = games;
    await repeat(matches, async (index) => {
      const table = { script: games[index % games.length], ply: 0, viewers: 2, waiting: 0 };
      table.seen = (ply) => ply === table.ply && table.waiting > 0 && --table.waiting === 0 && onLanded(table);
      tables.push(Object.assign(table, await seatPlayers(nextUrl, table.seen)));
    });
  },

  /** A move's latency runs from when it was due until everyone at its table has it. */
  play({ moves, rate }) {
    const latencies = [];
    const ready = [...tables];
    const began = performance.now();
    let sent = 0;
    const send = (table, due) => {
      sent++;
      Object.assign(table, { due, waiting: table.viewers });
      table.move(table.ply, table.script[table.ply++]);
    };
    const sendDue = () => {
      const now = performance.now();
      while (sent < moves && ready.length) {
        const due = rate ? began + (1000 * sent) / rate : now;
        if (due > now) break;
        send(ready.shift(), due);
      }
    };
    const ticker = setInterval(sendDue, 1);
    return new Promise((resolve) => {
      onLanded = (table) => {
        latencies.push(performance.now() - table.due);
        if (table.ply < table.script.length) ready.push(table);
        if (!rate) sendDue();
        if (latencies.length < moves) return;
        clearInterval(ticker);
        resolve(percentiles(latencies));
      };
    });
  },

  lobby: ({ people }) => repeat(people, async () => (await newGuest(nextUrl())).ask({ t: "lobby" })),

  watch: ({ people }) =>
    repeat(people, async () => {
      const guest = await newGuest(nextUrl());
      await guest.ask({ t: "watch", match: tables[0].match });
      await guest.ask({ t: "ping" });
      guest.onState = (state) => tables[0].seen(state.ply);
      tables[0].viewers++;
    }),

  /** Every player at once, until each has been shown their match as it was. They play no more. */
  async reconnect() {
    const places = new Map(urls.map((url) => [url, new URL(url)]));
    const back = async (table, player) => {
      const shown = await comeBack(places.get(nextUrl()), player.token);
      if (shown.match !== table.match || shown.ply !== table.ply) throw new Error(`Wrong: ${JSON.stringify(shown)}`);
    };
    const returning = [];
    for (const table of tables) {
      returning.push(...table.players.map((player) => back(table, player)));
      // Players are separate computers: the first do not hold their handshakes until the last has dialled.
      if (returning.length % 500 === 0) await setImmediate();
    }
    await Promise.all(returning);
  },

  /** Short matches from start to end, between guests who are new each time. */
  churn: ({ matches }) =>
    repeat(matches / 10, async () => {
      const players = [await newGuest(nextUrl()), await newGuest(nextUrl())];
      for (let round = 0; round < 10; round++) {
        const match = await begin(players);
        for (const ply of [0, 1]) await players[ply].ask(moveCommand(match, ply, scripts[0][ply]));
        await players[0].ask({ t: "resign", match });
      }
      for (const player of players) player.socket.close();
    }),
};

for await (const line of createInterface({ input: process.stdin })) {
  const { order, ...fields } = JSON.parse(line);
  console.log(JSON.stringify((await orders[order](fields)) ?? {}));
}
process.exit();
