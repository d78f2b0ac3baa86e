import { fill, h, setText } from "../../../dom/build.js";
import { field } from "../../../dom/fields.js";
import { problemLine } from "../../../dom/lines.js";
import { patch } from "../../../dom/patch.js";
import { actionForm } from "../../../forms/action-form.js";
import { keepDraft } from "../../../forms/drafts.js";
import { asRefusal } from "../../../hall/protocol.js";
import { shownName } from "../../../hall/real-names.js";
import { t } from "../../../text/language.js";
import { refusalText } from "../../../text/wording.js";
import { heading } from "../../page.js";
import { FollowedPage } from "../followed.js";
import { appointmentText, dateInput, typedDate } from "./dates.js";
import { postRow } from "./noticeboard.js";
/** @import { User } from "../../../hall/protocol.js" */
/** @import { Post } from "../../../tournaments/messages.js" */
/** @import { Tournament } from "../../../tournaments/tournament.js" */

/** @typedef {{at: string, by: User, accepted: boolean}} ProposedTime */

/** An arbiter gets no news of a pairing, so the page also looks by itself. */
const REFRESH_MS = 20_000;

/** Where the two players of a league's pairing arrange their match. Its argument is `ID/pairing/BOARD`. */
export class PairingPage extends FollowedPage {
  /** @override @param {Tournament} tournament */
  lay(tournament) {
    const { session, signal } = this;
    const board = Number(this.argument.split("/")[2]);
    /** @type {ProposedTime | null} */
    let time = null;
    const [title, due, problem] = [heading(""), h("span"), problemLine()];
    const [standing, list] = [h("p", { role: "status" }), h("ul", { class: "posts", "aria-live": "polite" })];
    const when = dateInput();
    const words = keepDraft(`pairing ${this.argument}`, h("input", { type: "text", autocomplete: "off" }));

    async function load() {
      try {
        const reply = await tournament.send("pairing_messages", { board });
        time = reply.time;
        patch(list, ...reply.messages.map((/** @type {Post} */ message) => postRow(message)));
        setText(problem, "");
      } catch (error) {
        setText(problem, refusalText(asRefusal(error)));
      }
      render();
    }

    /** @param {string} command @param {Record<string, unknown>} fields */
    const send = (command, fields) => tournament.send(command, { board, ...fields }).finally(load);
    const accept = actionForm({
      action: t("pairing.accept"),
      tone: "primary",
      submit: () => send("accept_time", { at: time?.at }),
    });
    const propose = actionForm(
      {
        action: t("pairing.propose"),
        submit: async () => when.reportValidity() && send("propose_time", { at: typedDate(when) }),
      },
      field(t("pairing.when"), when),
    );
    const write = actionForm(
      {
        action: t("pairing.send"),
        submit: () => send("pairing_message", { text: words.value }).then(() => (words.value = "")),
      },
      field(t("pairing.message"), words),
    );
    const privacy = h("p", { class: "quiet" }, t("pairing.private"));
    const messages = h("section", { class: "card" }, h("h2", {}, t("pairing.messages")), privacy, list, write);

    function render() {
      const pairing = tournament.board(board);
      const [first, second] = (pairing?.players ?? []).map((number) => tournament.entrant(number));
      const mayWrite = Boolean(pairing && !pairing.result && pairing.players.includes(tournament.me?.entrant ?? 0));
      setText(title, t("board.title", { first: first?.name ?? "", second: second?.name ?? "" }));
      setText(due, pairing?.due ? ` · ${t("board.due", { date: appointmentText(pairing.due) })}` : "");
      setText(standing, timeText(time));
      accept.hidden = !mayWrite || !time || time.accepted || time.by.id === session.me?.user.id;
      propose.hidden = write.hidden = !mayWrite;
      messages.hidden = session.hall.children || Boolean(first?.user?.pupil || second?.user?.pupil);
    }

    when.required = true;
    const back = h("a", { href: `#/tournament/${tournament.id}` }, h("bdi", {}, tournament.state.name));
    fill(
      this,
      h("div", { class: "tournament-head" }, title, h("p", { class: "quiet" }, back, due), problem),
      h("section", { class: "card" }, h("h2", {}, t("pairing.time")), standing, accept, propose),
      messages,
    );
    const timer = setInterval(() => session.online && !document.hidden && load(), REFRESH_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    const subject = `${tournament.id}/${board}`;
    session.events.on((event) => event.t === "news" && event.item.subject === subject && load(), signal);
    session.matches.resumed.on(load, signal);
    load();
    return render;
  }
}

/** @param {ProposedTime | null} time */
function timeText(time) {
  if (!time) return t("pairing.no_time");
  const values = { name: shownName(time.by), date: appointmentText(time.at) };
  return t(time.accepted ? "pairing.agreed" : "pairing.proposed", values);
}

customElements.define("pairing-page", PairingPage);
