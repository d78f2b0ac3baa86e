// A bot for Oware, checkers and draughts. It reads a turn on each line, and prints a move.
//
//   playhall bot match oware bot.mjs level:1
//   playhall bot run bot.mjs --name Javabot --game oware --game checkers

import { stdin } from "node:process";
import { createInterface } from "node:readline";

/** How much a move takes: seeds in Oware, pieces in the others. */
function gain({ view, seat }, move) {
  if (view.board !== "oware") return view.routes.find((route) => route.move === move)?.captured.length ?? 0;
  const pits = [...view.pits];
  const from = "ABCDEFabcdef".indexOf(move);
  let at = from;
  for (let seeds = pits[from]; seeds > 0; seeds--) {
    at = (at + 1) % 12 === from ? (at + 2) % 12 : (at + 1) % 12;
    pits[at]++;
  }
  let taken = 0;
  while (Math.floor(at / 6) === 1 - seat && (pits[at] === 2 || pits[at] === 3)) taken += pits[at--];
  return taken;
}

function choose(turn) {
  const most = Math.max(...turn.legal.map((move) => gain(turn, move)));
  const best = turn.legal.filter((move) => gain(turn, move) === most);
  return best[turn.seed % best.length];
}

// Standard output is for moves alone. Use console.error to see what your bot is thinking.
for await (const line of createInterface({ input: stdin })) console.log(choose(JSON.parse(line)));
