import { showBadge } from "../device/badge.js";
import { fill } from "../dom/build.js";
import { HallComponent } from "../dom/component.js";
import { directoryLoaded } from "../hall/directory.js";
import { waitingCount } from "../news/waiting.js";
import { DismissedPage } from "../pages/account/dismissed.js";
import { AccountPage } from "../pages/account/page.js";
import { OwnerPage } from "../pages/admin/owner.js";
import { AdminPage } from "../pages/admin/page.js";
import { QuestionsPage } from "../pages/admin/questions.js";
import { AnalysisStartPage } from "../pages/analysis-start/page.js";
import { ArchivePage } from "../pages/archive/page.js";
import { CardPage } from "../pages/card.js";
import { ClassesPage } from "../pages/classes/list.js";
import { ClassPage } from "../pages/classes/page.js";
import { ClubPage } from "../pages/club/page.js";
import { DeskPage } from "../pages/desk/page.js";
import { PrintPage } from "../pages/desk/print-page.js";
import { HomePage } from "../pages/home/page.js";
import { JoinPage } from "../pages/join.js";
import { LeaderboardPage } from "../pages/leaderboard.js";
import { LearnPage } from "../pages/learn/page.js";
import { LessonProjectorPage } from "../pages/lesson/projector.js";
import { MatchPage } from "../pages/match/page.js";
import { MissingPage } from "../pages/missing.js";
import { ProfilePage } from "../pages/profile/page.js";
import { PuzzlePage } from "../pages/puzzles/page.js";
import { RecordPage } from "../pages/records/page.js";
import { AnalysisPage } from "../pages/replay/analysis-page.js";
import { ReplayPage } from "../pages/replay/page.js";
import { RulesPage } from "../pages/rules.js";
import { StudiesPage } from "../pages/studies/list.js";
import { StudyPage } from "../pages/studies/page.js";
import { CreateTournamentPage } from "../pages/tournament/create.js";
import { TournamentsPage } from "../pages/tournament/list.js";
import { TournamentPage } from "../pages/tournament/page.js";
import { ProjectorPage } from "../pages/tournament/projector.js";
import { PairingPage } from "../pages/tournament/schedule/pairing-page.js";
import { socialOf } from "../social/state.js";
import { languageChanged, t } from "../text/language.js";
/** @import { Session } from "../hall/session.js" */
/** @import { Page } from "../pages/page.js" */

/** @type {[RegExp, new (session: Session, argument: string) => Page][]} */
const ROUTES = [
  [/^\/?$/, HomePage],
  [/^\/card\/?$/, CardPage],
  [/^\/join\/([\w-]+(?:\?days=\d+)?)\/?$/, JoinPage],
  [/^\/match\/([\w-]+(?:\?invite=[\w-]+(?:&days=\d+)?)?)\/?$/, MatchPage],
  [/^\/replay\/([\w-]+(?:\/\d+)?(?:\?review)?)\/?$/, ReplayPage],
  [/^\/analysis\/([\w-]+(?:\?.*)?)$/, AnalysisPage],
  [/^\/analysis\/?$/, AnalysisStartPage],
  [/^\/record\/([\w-]+)$/, RecordPage],
  [/^\/studies\/?$/, StudiesPage],
  [/^\/study\/(\w+(?:\/\w+)?)\/?$/, StudyPage],
  [/^\/archive\/?(?:\?(.*))?$/, ArchivePage],
  [/^\/leaderboard(?:\/([\w-]+))?\/?$/, LeaderboardPage],
  [/^\/tournaments\/?$/, TournamentsPage],
  [/^\/tournaments\/new\/?$/, CreateTournamentPage],
  [/^\/tournament\/(\w+(?:\/public)?)\/?$/, TournamentPage],
  [/^\/tournament\/(\w+\/desk(?:\/\w+)?)\/?$/, DeskPage],
  [/^\/tournament\/(\w+\/print\/\w+(?:\/\d+)?)\/?$/, PrintPage],
  [/^\/tournament\/(\w+\/pairing\/\d+)$/, PairingPage],
  [/^\/tournament\/(\w+)\/projector$/, ProjectorPage],
  [/^\/club(?:\/(.*))?$/, ClubPage],
  [/^\/classes\/?$/, ClassesPage],
  [/^\/class\/([\w-]+)\/projector$/, LessonProjectorPage],
  [/^\/class\/([\w-]+(?:\/[\w-]+)*)\/?$/, ClassPage],
  [/^\/(puzzles(?:\/[\w-]+)?|puzzle\/\w+(?:\?then=[\w,]*)?)\/?$/, PuzzlePage],
  [/^\/rules\/([\w-]+)\/?$/, RulesPage],
  [/^\/learn\/([\w-]+)\/?$/, LearnPage],
  [/^\/user\/(\d+)\/?$/, ProfilePage],
  [/^\/account\/?$/, AccountPage],
  [/^\/admin(?:\/(\d+|log|settings|status|ready))?\/?$/, AdminPage],
  [/^\/admin\/welcome\/?$/, QuestionsPage],
  [/^\/owner\/([\w-]+)\/?$/, OwnerPage],
];

/** @param {string} path What follows the `#` of an address. */
export function routeOf(path) {
  const [pattern, Shown] = ROUTES.find(([route]) => route.test(path)) ?? [/^/, MissingPage];
  return { Shown, argument: pattern.exec(path)?.[1] ?? "" };
}

/** Shows the page that the address names, and keeps the tab's title and its count. */
export class Router extends HallComponent {
  /** @type {Page | null} */
  #page = null;
  /** @type {string | undefined} The reason of the dismissal on show. */
  #dismissed;

  async connectedCallback() {
    await Promise.all([directoryLoaded, this.session.hallLoaded]);
    addEventListener("hashchange", () => this.#leave(), { signal: this.signal });
    this.addEventListener("retitle", () => this.#retitle(), { signal: this.signal });
    languageChanged.on(() => this.#show(), this.signal);
    this.session.matches.changed.on(() => this.#retitle(), this.signal);
    socialOf(this.session).challenges.changed.on(() => this.#retitle(), this.signal);
    this.session.changed.on(() => this.#follow(), this.signal);
    this.#show();
  }

  /** Moving on from a dismissal that has been read drops it, which shows the new page by way of `#follow`. */
  #leave() {
    if (this.#dismissed && !this.session.identity) this.session.acknowledge();
    else this.#navigate();
  }

  #follow() {
    if (this.session.dismissal?.reason === this.#dismissed) return this.#retitle();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    this.#navigate();
  }

  #navigate() {
    this.#show();
    scrollTo(0, 0);
    this.#page?.takeFocus();
  }

  #show() {
    const { Shown, argument } = routeOf(location.hash.slice(1));
    this.#page?.remove();
    this.#dismissed = this.session.dismissal?.reason;
    this.#page = this.#dismissed ? new DismissedPage(this.session, this.#dismissed) : new Shown(this.session, argument);
    fill(this, this.#page);
    this.#retitle();
  }

  #retitle() {
    const match = this.session.matches.current;
    const turn = !this.#dismissed && match?.canMove && !match.info.real_time && `● ${t("status.your_turn")}`;
    const title = [turn, this.#page?.subject, this.session.hall.name ?? "Playhall"].filter(Boolean).join(" · ");
    const count = this.#dismissed ? 0 : waitingCount(this.session);
    // A live turn that is all that waits is already said in words.
    document.title = count > (turn ? 1 : 0) ? `(${count}) ${title}` : title;
    showBadge(count);
  }
}

customElements.define("hall-router", Router);
