export const swarm = {
  "game.swarm": "Swarm",
  "game.swarm.about": "Live battle, 2 to 4 teams",
  "option.size": "Board size",
  "option.cells": "Cells in a team",
  "option.walls": "Walls (%)",
  "option.round_ms": "Round (ms)",

  "swarm.board":
    "Battlefield. Arrow keys move your target, Enter attacks the nearest enemy, Space holds, W says where you are.",
  "swarm.board_watched": "Battlefield",
  "swarm.report": "State of the battle",
  "swarm.circles": { one: "{count} circle", other: "{count} circles" },
  "swarm.squares": { one: "{count} square", other: "{count} squares" },
  "swarm.triangles": { one: "{count} triangle", other: "{count} triangles" },
  "swarm.diamonds": { one: "{count} diamond", other: "{count} diamonds" },
  "swarm.round": "Round {round}",
  "swarm.lull": {
    one: "With no death in {count} more round, the biggest team wins.",
    other: "With no death in {count} more rounds, the biggest team wins.",
  },
  "swarm.attack": "Attack",
  "swarm.hold": "Hold",
  "swarm.keys": "Arrow keys move the target. Enter attacks, Space holds.",
  "swarm.you_lead.circles": "You lead the circles",
  "swarm.you_lead.squares": "You lead the squares",
  "swarm.you_lead.triangles": "You lead the triangles",
  "swarm.you_lead.diamonds": "You lead the diamonds",
  "swarm.advice": "Choose a tile to send them there. Two cells beside an enemy kill it.",
  "swarm.under_way": "The battle is on",
  "swarm.wiped_out": "Your team is gone",
  "swarm.wiped_out_detail": "Watch the rest, or start another match.",
  "swarm.say_target": "Target {x}, {y}.",
  "swarm.say_hold": "Holding.",
  "swarm.say_where": "Your leader is at {x}, {y}. The nearest enemy is at {enemyX}, {enemyY}.",

  "outcome.last_team": "{winner} had the last team standing.",
  "outcome.no_pairs": "No team had two cells left, so nobody could kill.",
  "outcome.round_limit": "No cell died for 300 rounds, so the teams were counted.",

  "error.not_an_order": "That is not an order in this game.",
  "error.off_the_board": "A target lies between 0 0 and {x} {y}.",
  "error.step_count": "Give one step for each of your cells ({count}).",

  "rules.swarm_aim.title": "The aim",
  "rules.swarm_aim.text":
    "Two to four teams of cells share a board, and the last team on it wins. Nobody takes turns: in each round, usually half a second, every cell may step one tile up, down, left or right.",
  "rules.swarm_aim.figure": "Each team has its own shape. The cell with a dot is its leader.",
  "rules.swarm_orders.title": "Leading your team",
  "rules.swarm_orders.text":
    "Choose a target, and your cells find their way there, round any walls. They keep to it until you choose another. The others see your target only once the round is played. If two cells want the same tile, chance decides.",
  "rules.swarm_orders.figure": "The circles will go under the wall and gather at the target.",
  "rules.swarm_deaths.title": "Two against one",
  "rules.swarm_deaths.text":
    "After every round, a cell dies if two cells of one enemy team are on the eight tiles around it. Diagonals count, and having friends nearby is no protection. Cells can kill each other in the same round.",
  "rules.swarm_deaths.figure": "The square on the left dies. The other lives: its neighbours are of different teams.",
  "rules.swarm_pack.title": "Stay together",
  "rules.swarm_pack.text":
    "A lone cell can harm nobody. Keep your team in a pack, wait where the enemy must come through a gap in single file, and go for the stragglers.",
  "rules.swarm_pack.figure": "Squares that arrive one by one die one by one.",
  "rules.swarm_end.title": "The end",
  "rules.swarm_end.text":
    "The last team left wins. If no team has two cells, it is a draw. After 300 rounds with no death the biggest team wins, and a tie for biggest is a draw. If a player resigns, their cells leave the board and the others play on.",
  "rules.swarm_controls.title": "Mouse, finger or keyboard",
  "rules.swarm_controls.text":
    "Click or tap a tile to make it your target. With the board in focus, the arrow keys move the target, five tiles at a time with Shift. Enter aims at the enemy nearest to your leader, and Space holds your team still. W has a screen reader say where your leader and that enemy are.",
};
