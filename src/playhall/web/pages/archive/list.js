import { announce } from "../../dom/announcer.js";
import { fill, h, setText } from "../../dom/build.js";
import { search } from "../../hall/archive.js";
import { asRefusal } from "../../hall/protocol.js";
import { changeMark } from "../../ratings/marks.js";
import { marked } from "../../social/phrases.js";
import { t } from "../../text/language.js";
import { dateText } from "../../text/moment.js";
import { bareName, gameName, outcomeText, refusalText, timeControlText } from "../../text/wording.js";

const TRIES = 5;

/**
 * The matches that a search finds, each a link to its replay.
 * @param {import("../../hall/session.js").Session} session
 * @param {AbortSignal} life Ends the search that is under way.
 * @param {{paged: boolean}} options Unless it is `paged`, the list offers no more than its first page.
 */
export function matchList(session, life, { paged }) {
  const list = h("ol", { class: "found" });
  const note = h("p", { class: "quiet", role: "status" });
  const more = h("button", { class: "button", hidden: true });
  const element = h("div", { class: "match-list" }, list, note, more);
  let run = new AbortController();
  /** @type {(() => Promise<void>) | null} Loads the next page. */
  let following = null;
  list.onclick = ({ target }) => {
    const opened = [...list.children].findIndex((item) => item.contains(/** @type {Node} */ (target)));
    history.replaceState({ opened }, "");
  };
  life.addEventListener("abort", () => run.abort());

  /**
   * @param {Record<string, string>} filters
   * @param {string} nothing What to say if no match fits.
   * @param {number} [wanted] The row to go back to, from 0.
   */
  async function show(filters, nothing, wanted) {
    run.abort();
    const { signal } = (run = new AbortController());
    await load(filters, nothing, signal);
    if (wanted === undefined) return;
    while (!signal.aborted && following && list.childElementCount <= wanted) await following();
    if (!signal.aborted) list.children[wanted]?.querySelector("a")?.focus();
  }

  /** @param {Record<string, string>} filters @param {string} nothing @param {AbortSignal} until */
  async function load(filters, nothing, until) {
    const offer = (/** @type {string | null} */ label, wanted = filters) => {
      more.hidden = label === null;
      more.onclick = () => load(wanted, nothing, until);
      setText(more, label ?? "");
    };
    more.onclick = following = null;
    element.setAttribute("aria-busy", "true");
    try {
      const { matches, next } = await search(session, filters, paged ? TRIES : 1);
      if (until.aborted) return;
      const rows = matches.map((match) => row(match, filters));
      if (filters.after) list.append(...rows);
      else fill(list, ...rows);
      if (more === document.activeElement) (rows.at(0) ?? list.lastElementChild)?.querySelector("a")?.focus();
      else if (paged && rows.length) announce(t("archive.shown", { count: list.childElementCount }));
      if (paged && next && !rows.length) say(t("archive.none_so_far"), "quiet");
      else say(list.childElementCount ? "" : nothing, "quiet");
      offer(paged && next ? t("archive.more") : null, { ...filters, after: next ?? "" });
      if (paged && next) following = () => load({ ...filters, after: next }, nothing, until);
    } catch (error) {
      if (until.aborted) return;
      if (!filters.after) fill(list);
      say(refusalText(asRefusal(error)), "problem");
      offer(t("out.again"));
    }
    element.setAttribute("aria-busy", "false");
  }

  /** @param {string} text @param {"quiet" | "problem"} tone */
  function say(text, tone) {
    setText(note, text);
    note.className = tone;
  }
  return { element, show };
}

/** @param {import("../../hall/archive.js").Archived} match @param {Record<string, string>} filters */
function row(match, { user, player }) {
  const { players, outcome, imported } = match;
  const own = players.findIndex(({ id, name }) =>
    user ? String(id) === user : name.toLowerCase() === player?.trim().toLowerCase(),
  );
  const tone = own >= 0 && outcome.winners.length > 0 && (outcome.winners.includes(own) ? "won" : "lost");
  const names = players.flatMap((each, seat) => {
    const moved = outcome.ratings?.[seat];
    const name = marked(each, h("bdi", {}, bareName(each)));
    const change = moved ? [" ", changeMark(moved[1] - moved[0])] : [];
    return [seat > 0 && " ", h("span", {}, name, ...change, seat < players.length - 1 && " –")];
  });
  const facts = [
    gameName(match.game),
    (match.clock || match.days) && timeControlText(match.clock, match.days),
    t("archive.plies", { count: match.plies }),
    match.rated && t("archive.rated"),
    imported && t("archive.imported"),
    match.event,
  ];
  const link = h(
    "a",
    { href: `#/replay/${match.match}`, "data-tone": tone },
    h("strong", { class: "names" }, ...names),
    h("bdi", { class: "result" }, outcomeText(outcome, { seat: null, players }).headline),
    h("span", { class: "quiet" }, facts.filter(Boolean).join(" · ")),
    h("time", { class: "quiet", datetime: imported ? match.played_on : match.ended_at }, dateText(match)),
  );
  return h("li", {}, link);
}
