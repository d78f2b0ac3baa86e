import { startClub } from "./club/start.js";
import { announcer } from "./dom/announcer.js";
import { h } from "./dom/build.js";
import { Session } from "./hall/session.js";
import { askAtDoor } from "./pages/account/door.js";
import { go } from "./shell/address.js";
import { Banner } from "./shell/banner.js";
import { Header } from "./shell/header.js";
import { Router } from "./shell/router.js";
import { startCalls } from "./tournaments/calls.js";

/** @type {Session} */
const session = new Session((name, refusal, options) => askAtDoor(session, name, refusal, options));
document.body.append(new Header(session), h("main", {}, new Router(session)), new Banner(session), announcer);
session.matches.began.on((match) => location.hash.endsWith("/projector") || go(`/match/${match.id}`));
startClub(session);
startCalls(session);
session.start();
