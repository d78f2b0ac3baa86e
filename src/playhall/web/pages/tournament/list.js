import { fill, h } from "../../dom/build.js";
import { patch } from "../../dom/patch.js";
import { asRefusal } from "../../hall/protocol.js";
import { lookUp, t } from "../../text/language.js";
import { momentText } from "../../text/moment.js";
import { gameName } from "../../text/wording.js";
import { tournamentsOf } from "../../tournaments/tournaments.js";
import { heading, Page } from "../page.js";
import { appointmentText } from "./schedule/dates.js";
import { calendarButton } from "./schedule/start-time.js";
/** @import { Session } from "../../hall/session.js" */
/** @import { Listing } from "../../tournaments/messages.js" */

const REFRESH_MS = 15_000;

/**
 * A list of tournaments that keeps itself fresh.
 * @param {Session} session @param {AbortSignal} until @param {{finished?: boolean, most?: number, counted?: (count: number) => void}} options
 */
function tournamentList(session, until, { finished = false, most = Infinity, counted } = {}) {
  const list = h("div");
  const moreButton = h(
    "button",
    { class: "button small", hidden: true, onclick: () => load(++pagesWanted) },
    t("programme.more"),
  );
  let pagesWanted = 1;
  const calendar = calendarButton(session, t("schedule.calendar"));
  calendar.hidden = true;
  const element = h("div", { class: "programme" }, list, moreButton, " ", calendar);

  const refresh = () => session.online && !document.hidden && load(pagesWanted);
  const timer = finished ? 0 : setInterval(refresh, REFRESH_MS);
  until.addEventListener("abort", () => clearInterval(timer));
  session.matches.resumed.on(() => load(pagesWanted), until);
  if (session.online) load(1);
  else if (!session.identity) show([], false);

  /** @param {number} pages */
  async function load(pages) {
    const ask = (/** @type {unknown} */ _, /** @type {number} */ page) =>
      session.request({ t: "tournaments", finished, page });
    const replies = await Promise.all(Array.from({ length: pages }, ask)).catch((error) => void asRefusal(error));
    if (!replies) return;
    const listed = replies.flatMap(({ tournaments }) => tournaments);
    show(listed, replies[pages - 1].more);
  }

  /** @param {Listing[]} listed @param {boolean} more */
  function show(listed, more) {
    // The hall lists those that wait for a set time last, and a short list must not lose them.
    const coming = listed.filter(({ status, starts_at }) => status === "open" && starts_at);
    const present = listed.filter((each) => !coming.includes(each));
    coming.sort((one, other) => Date.parse(one.starts_at ?? "") - Date.parse(other.starts_at ?? ""));
    const rows = [...present.slice(0, most), ...coming.slice(0, most)].map((each) => row(each));
    calendar.hidden = !coming.length;
    const empty = finished ? "programme.none_finished" : session.identity ? "programme.none" : "programme.unknown";
    patch(list, rows.length ? h("ul", {}, ...rows) : h("p", { class: "quiet" }, t(empty)));
    moreButton.hidden = !more || listed.length > most;
    counted?.(rows.length);
  }

  /** @param {Listing} listing */
  function row({ tournament, name, game, format, status, organiser, at, starts_at, weekly }) {
    const entered = tournamentsOf(session).known.get(tournament)?.entered;
    const about = [
      lookUp(`format.${format}`) ?? format,
      gameName(game),
      t("tournament.by", { name: organiser.name }),
    ].join(" · ");
    const state = finished
      ? momentText(at, { dateStyle: "medium" })
      : t(entered ? "programme.entered" : `tournament.${status}`);
    const link = h("a", { class: "person", href: `#/tournament/${tournament}` }, h("bdi", {}, name));
    const start = status === "open" && starts_at && appointmentText(starts_at);
    const when = start && h("p", {}, weekly ? `${start} · ${t("schedule.every_week")}` : start);
    return h(
      "li",
      {},
      h("div", {}, link, when, h("p", { class: "quiet" }, about)),
      h("span", { class: "quiet" }, state),
    );
  }
  return element;
}

/** @param {Session} session */
function organiseLink({ hall, me }) {
  const allowed = !me?.pupil_of && (!hall.children || (me && me.role !== "member"));
  return allowed && h("a", { class: "button small primary", href: "#/tournaments/new" }, t("create.title"));
}

/**
 * For the home page. It is out of sight while there is no tournament to list.
 * @param {Session} session
 * @param {AbortSignal} until
 */
export function programmeCard(session, until) {
  const all = h("a", { class: "button small", href: "#/tournaments" }, t("programme.all"));
  const head = h("div", { class: "head spread" }, h("h2", {}, t("programme.title")), all);
  const card = h("section", { class: "card programme-card", hidden: true }, head);
  card.append(tournamentList(session, until, { most: 3, counted: (count) => (card.hidden = !count) }));
  return card;
}

export class TournamentsPage extends Page {
  connectedCallback() {
    this.afterSignIn(t("programme.title"), t("programme.unknown"), t("programme.see"), () => this.#lay());
  }

  #lay() {
    const { session, signal } = this;
    const tools = h("div", { class: "buttons" }, organiseLink(session));
    /** @param {string} title @param {boolean} finished */
    const card = (title, finished) =>
      h("section", { class: "card" }, h("h2", {}, title), tournamentList(session, signal, { finished }));
    session.changed.on(() => patch(tools, organiseLink(session)), signal);
    fill(
      this,
      h("div", { class: "tournament-head title-row" }, heading(t("programme.title")), tools),
      card(t("programme.now"), false),
      card(t("programme.finished"), true),
    );
    this.setSubject(t("programme.title"));
    this.takeFocus();
  }
}

customElements.define("tournaments-page", TournamentsPage);
