import { startClub } from "./club/start.js";
import { announcer } from "./dom/announcer.js";
import { h } from "./dom/build.js";
import { Session } from "./hall/session.js";
import { go } from "./shell/address.js";
import { Banner } from "./shell/banner.js";
import { Header } from "./shell/header.js";
import { Router } from "./shell/router.js";

const session = new Session();
document.body.append(new Header(session), h("main", {}, new Router(session)), new Banner(session), announcer);
session.matches.began.on((match) => go(`/match/${match.id}`));
startClub(session);
session.start();
