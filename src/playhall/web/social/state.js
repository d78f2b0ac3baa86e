import { perSession } from "../hall/per-session.js";
import { Challenges } from "./challenges.js";
import { Chats } from "./chats.js";
import { Notes } from "./notes.js";
import { WatchRequests } from "./watch-requests.js";

/** What a session knows of other people. */
export const socialOf = perSession((session) => ({
  challenges: new Challenges(session),
  chats: new Chats(session),
  notes: new Notes(),
  watchRequests: new WatchRequests(session),
}));
