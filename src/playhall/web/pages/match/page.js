import { go } from "../../device/address.js";
import { fill, h } from "../../dom/build.js";
import { loadingHeading } from "../../dom/lines.js";
import { playersWith } from "../../hall/device-players.js";
import { asRefusal } from "../../hall/protocol.js";
import { MatchSide } from "../../social/match-side.js";
import { t } from "../../text/language.js";
import { gameName, refusalText } from "../../text/wording.js";
import { lobbyLink, Page } from "../page.js";
import { showWatchNotices, standInFor } from "./notices.js";
import { Seating } from "./seating.js";

/** Gets hold of the match that the address names, and then lays its table. */
export class MatchPage extends Page {
  /** @type {Seating | null} */
  #table = null;
  #owesFocus = false;
  /** @type {ReturnType<typeof standInFor>} */
  #standIn = null;
  #id = this.argument.split("?")[0];

  async connectedCallback() {
    const players = playersWith(this.session);
    if (players.second.identity) {
      fill(this, loadingHeading(t("match.loading")));
      await players.greeted();
      if (!this.isConnected) return;
      this.session = players.playerAt(this.#id);
    }
    const query = new URLSearchParams(this.argument.split("?")[1]);
    const [invite, days] = [query.get("invite"), query.get("days")];
    if (!invite || this.session.matches.isMine(this.#id))
      this.afterSignIn(t("watch.title"), t("watch.text"), t("watch.action"), () => this.#open());
    else if (days) this.#openOrInvite(`/join/${invite}?days=${days}`);
    else this.afterSignIn(t("join.title"), t("join.text"), t("join.action"), () => this.#join(invite));
  }

  /** @override */
  takeFocus() {
    this.#owesFocus = !this.#table;
    if (this.#table) this.#table.takeFocus();
    else super.takeFocus();
  }

  /**
   * The host's address bar holds the invite, as that is the link which many hosts send.
   * @param {string} invite
   */
  async #join(invite) {
    const reason = await this.session.request({ t: "join", invite }).then(
      () => null,
      (error) => asRefusal(error).reason,
    );
    if (!this.isConnected) return;
    const explained = reason && reason !== "own_table" && reason !== "unknown_invite";
    if (explained && this.session.online) go(`/join/${invite}`, { replace: true });
    else this.#open();
  }

  /** A slow table is its host's to see, and anyone else is asked before they sit down. @param {string} invitation */
  async #openOrInvite(invitation) {
    const { session } = this;
    // The answer comes after the hall has said which matches are the person's.
    await session.request({ t: "ping" }).catch(asRefusal);
    if (!this.isConnected) return;
    if (session.matches.isMine(this.#id) || session.trouble) this.#open();
    else go(invitation, { replace: true });
  }

  #open() {
    const { session } = this;
    const following = new AbortController();
    const { signal } = following;
    const leave = () => {
      this.#table = null;
      following.abort();
    };
    this.signal.addEventListener("abort", leave, { signal });
    const match = session.matches.show(this.#id, signal, session.online);
    fill(this, loadingHeading(t("match.loading")));
    session.changed.on(() => session.forgotten && go("/", { replace: true }), signal);
    const retry = () => {
      this.#open();
      this.takeFocus();
    };
    showWatchNotices(this, match, { until: signal, leave, retry });
    match.refused.on((refusal) => {
      if (refusal.reason === "offline" || (this.#table && refusal.reason !== "unknown_match")) return;
      this.#table = null;
      const hint = refusal.reason === "unknown_match" && h("p", {}, t("match.missing_hint"));
      this.showNotice(t("match.missing"), h("p", {}, refusalText(refusal)), hint, lobbyLink());
    }, signal);
    match.changed.on(() => this.#lay(match, signal), signal);
    if (match.ready) this.#lay(match, signal);
  }

  /** @param {import("../../hall/match.js").Match} match @param {AbortSignal} until */
  #lay(match, until) {
    const { invite, quick, days } = match.info;
    const inviting = invite && !quick && match.state.status === "waiting";
    const query = `?invite=${invite}${days ? `&days=${days}` : ""}`;
    const address = `#/match/${match.id}${inviting ? query : ""}`;
    // The address may already name the next page, which the router has yet to show.
    if (location.hash !== address && location.hash.startsWith(`#/match/${match.id}`))
      history.replaceState(null, "", address);
    const before = this.#standIn;
    this.#standIn = standInFor(match);
    if (this.#standIn !== before) this.#standIn?.(this, match);
    if (this.#standIn) return;
    this.setSubject(gameName(match.info.game));
    if (this.#table) return;
    this.#table = new Seating({ session: this.session, match }, until);
    fill(this, this.#table.element, new MatchSide(this.session, match));
    this.#table.start();
    if (this.#owesFocus) this.takeFocus();
  }
}

customElements.define("match-page", MatchPage);
