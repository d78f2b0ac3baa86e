import { learnTaughtNames } from "./classes/taught-names.js";
import { go } from "./device/address.js";
import { announcer, forgetAnnouncements } from "./dom/announcer.js";
import { h } from "./dom/build.js";
import { guardDrafts } from "./forms/drafts.js";
import { DevicePlayers } from "./hall/device-players.js";
import { fetchPatiently } from "./hall/http.js";
import { firstIdentity, secondIdentity } from "./hall/identity.js";
import { Session } from "./hall/session.js";
import { reportLooking } from "./install/looking.js";
import { keepPushCurrent } from "./install/push.js";
import { followUpgrades } from "./install/upgrades.js";
import { startServiceWorker } from "./install/worker.js";
import { unsentEditsOf } from "./pages/studies/unsent.js";
import { Banner } from "./shell/banner.js";
import { deviceLabel } from "./shell/device-label.js";
import { followClassGames, followPauses, followToBoards } from "./shell/following.js";
import { Header } from "./shell/header.js";
import { startLowTimeWarning } from "./shell/low-time-warning.js";
import { PlayersBar } from "./shell/players-bar.js";
import { Router } from "./shell/router.js";
import { Tray } from "./shell/tray.js";
import { catchCardLinks } from "./sign-in/card-link.js";
import { askForCredentials } from "./sign-in/dialogs.js";
import { socialOf } from "./social/state.js";
import { startLanguages } from "./text/language.js";
import { startCalls } from "./tournaments/calls.js";

catchCardLinks();

// Every form is answered by its own script, so none may load a new page.
addEventListener("submit", (event) => event.preventDefault());

if (!document.body.classList.contains("old-browser")) fetchPatiently("/locales.json").then(start);

/** @param {Record<string, Record<string, string>>} catalogues */
function start(catalogues) {
  startLanguages(catalogues);
  const [session, second] = [firstIdentity, secondIdentity].map(newSession);
  const players = new DevicePlayers(session, second);
  const main = h("main", {}, new Router(session));
  guardDrafts(session);
  session.released.on(forgetAnnouncements);
  document.body.append(new Header(session), new PlayersBar(session), main, new Banner(session), announcer);
  socialOf(session).challenges.accepted.on((match) => go(`/match/${match}`));
  document.body.prepend(new Tray(session));
  startCalls(session);
  learnTaughtNames(session);
  unsentEditsOf(session);
  startLowTimeWarning(session);
  startLowTimeWarning(second);
  followToBoards(players);
  followClassGames(players);
  followPauses(players, main);
  startServiceWorker();
  followUpgrades(session);
  keepPushCurrent(session);
  reportLooking(session);
  session.start();
  second.start();
}

/** @param {import("./hall/identity.js").KeptIdentity} kept */
function newSession(kept) {
  /** @type {Session} */
  const session = new Session(
    (name, refusal, options) => askForCredentials(session, name, refusal, options),
    deviceLabel,
    kept,
  );
  return session;
}
