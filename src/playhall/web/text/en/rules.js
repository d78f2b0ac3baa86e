export const rules = {
  "rules.title": "{game}: the rules",
  "rules.games": "Rules of each game",
  "rules.play": "Play this game",
  "rules.none": "This game came without a rules page.",
  "rules.oware_aim.title": "The aim",
  "rules.oware_aim.text":
    "There are 48 seeds, and whoever captures 25 wins. The six pits nearest to you are yours, and the long hollow on your side keeps what you capture. South moves first.",
  "rules.oware_aim.figure": "The start: four seeds in each of the twelve pits.",
  "rules.sowing.title": "Sowing",
  "rules.sowing.text":
    "Lift all the seeds from one of your pits and drop them one by one into the pits that follow, anticlockwise. If you have enough to go all the way round, skip the pit that they came from.",
  "rules.sowing.figure": "South has sown E’s four seeds into F, a, b and c.",
  "rules.harvest.title": "Capturing",
  "rules.harvest.text":
    "If your last seed makes two or three in one of your opponent’s pits, you capture them. Then look at the pit before it: as long as it is your opponent’s and holds two or three, you capture that too.",
  "rules.harvest.figure": "The last seed made three in c. South takes c and b, but not the four in a.",
  "rules.whole_row_spared.title": "Never the whole row",
  "rules.whole_row_spared.text":
    "You may play a move that would capture every seed in your opponent’s row, but it then captures nothing.",
  "rules.whole_row_spared.figure": "Pits a and b hold all of North’s seeds, so they stay.",
  "rules.whole_row_taken.title": "No mercy",
  "rules.whole_row_taken.text":
    "Unlike in tournament Oware, you may capture your opponent’s whole row, and you need not give them seeds. When the player to move has none, each takes their own row and the seeds are counted.",
  "rules.whole_row_taken.figure": "South has sown F, and takes both a and b.",
  "rules.feeding.title": "Feeding",
  "rules.feeding.text":
    "When your opponent’s row is empty, you must sow at least one seed into it. If you cannot, you take the seeds that are left and the match ends.",
  "rules.feeding.figure": "Only E reaches North’s row, so South must play it.",
  "rules.oware_end.title": "The end",
  "rules.oware_end.text":
    "The first to 25 seeds wins at once, and 24 each is a draw. If a position comes up again with the same player to move, each takes their own row and the seeds are counted.",
  "rules.checkers_moves.title": "Moving",
  "rules.checkers_moves.text":
    "Each side has twelve men on the dark squares, and Red moves first. A man steps one square diagonally forwards, onto an empty square.",
  "rules.checkers_moves.figure": "The man on 11 can go to 15 or 16.",
  "rules.checkers_captures.title": "Capturing",
  "rules.checkers_captures.text":
    "A man captures by jumping forwards over a neighbouring enemy to the empty square behind it. If you can capture, you must, and you keep jumping while you can. Among several captures, the choice is yours.",
  "rules.checkers_captures.figure": "Red jumps from 6 to 15 and on to 24, taking two men.",
  "rules.casual_captures.title": "Capturing",
  "rules.casual_captures.text":
    "Capture by jumping over a neighbouring enemy to the empty square behind it, forwards or backwards. You never have to capture, and you make only one jump in a turn.",
  "rules.casual_captures.figure": "The man on 19 may jump to 26, jump back to 10, or do neither.",
  "rules.short_kings.title": "Kings",
  "rules.short_kings.text":
    "A man that reaches the far row is crowned, and that ends its move. A king steps one square, and captures, both forwards and backwards.",
  "rules.short_kings.figure": "The king on 15 can step in all four directions.",
  "rules.checkers_end.title": "The end",
  "rules.checkers_end.text":
    "You win when your opponent has no piece or no move. It is a draw when a position comes up for the third time, or after 40 moves each with no capture and no man moved.",
  "rules.draughts_moves.title": "Moving",
  "rules.draughts_moves.text":
    "Each side has twenty men on the dark squares, and White moves first. A man steps one square diagonally forwards, onto an empty square.",
  "rules.draughts_moves.figure": "The man on 32 can go to 27 or 28.",
  "rules.draughts_captures.title": "Capturing",
  "rules.draughts_captures.text":
    "A man jumps a neighbouring enemy, forwards or backwards, to the empty square behind it. You must capture, by the route that takes the most pieces. They come off when the move is over, and none may be jumped twice.",
  "rules.draughts_captures.figure": "White jumps from 37 to 28, to 19 and back to 30, taking three men.",
  "rules.flying_kings.title": "Kings",
  "rules.flying_kings.text":
    "A man is crowned only if its move ends on the far row. A king flies any distance along a diagonal. It captures from afar, and lands on any empty square beyond its victim.",
  "rules.flying_kings.figure": "The king on 46 takes the man on 28, and may land on 23, 19, 14, 10 or 5.",
  "rules.draughts_end.title": "The end",
  "rules.draughts_end.text":
    "You win when your opponent has no piece or no move. It is a draw when a position comes up for the third time, or after 25 moves each with no capture and no man moved. A lone king draws by lasting 16 moves against three pieces that include a king, or 5 moves against fewer.",
  "rules.controls.title": "Playing by keyboard",
  "rules.controls.text":
    "Tab reaches the board, the arrow keys move around it, Enter or Space chooses, and Escape puts a piece back.",
};
