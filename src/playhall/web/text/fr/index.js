import { account } from "./account.js";
import { admin } from "./admin.js";
import { archive } from "./archive.js";
import { bots } from "./bots.js";
import { club } from "./club.js";
import { errors } from "./errors.js";
import { games } from "./games.js";
import { match } from "./match.js";
import { records } from "./records.js";
import { ratings } from "./ratings.js";
import { rules } from "./rules.js";
import { screens } from "./screens.js";
import { tournamentErrors } from "./tournament-errors.js";
import { tournaments } from "./tournaments.js";

export const fr = {
  ...screens,
  ...match,
  ...games,
  ...errors,
  ...rules,
  ...club,
  ...account,
  ...admin,
  ...bots,
  ...archive,
  ...records,
  ...ratings,
  ...tournamentErrors,
  ...tournaments,
};
