import { h } from "../../dom/build.js";
import { problemLine } from "../../dom/lines.js";
import { patch } from "../../dom/patch.js";
import { attempt } from "../../forms/attempt.js";
import { personForm } from "../../social/person-form.js";
import { t } from "../../text/language.js";
/** @import { User } from "../../hall/protocol.js" */

/** Who else may run the event. Its organiser appoints them, and each may step down. @type {import("./tabs.js").Tab} */
export function arbitersTab(tournament) {
  const { session } = tournament;
  const list = h("ul", { class: "rows" });
  const problem = problemLine();
  /** @param {User} user @param {boolean} arbiter */
  const set = ({ id }, arbiter) => tournament.send("set_arbiter", { user: id, arbiter });
  const form = personForm(session, {
    label: t("desk.arbiters.name"),
    action: t("desk.arbiters.add"),
    draft: "arbiter",
    found: (user) => set(user, true),
  });
  const about = h("p", { class: "quiet" }, t("desk.arbiters.text"));
  const element = h(
    "section",
    { class: "card stack" },
    h("h2", {}, t("desk.tab.arbiters")),
    about,
    list,
    problem,
    form,
  );

  function render() {
    const { organiser, arbiters } = tournament.state;
    const me = session.me?.user.id;
    form.hidden = arbiters.some(({ id }) => id === me);
    const rows = arbiters.map((user) => {
      const onclick = () => attempt(element, problem, () => set(user, false));
      const label = t(user.id === me ? "desk.arbiters.step_down" : "desk.arbiters.remove");
      const remove = (user.id === me || !form.hidden) && h("button", { class: "button small", onclick }, label);
      return h("li", { "data-key": user.id }, h("bdi", {}, user.name), remove);
    });
    patch(list, h("li", {}, h("bdi", {}, organiser.name), h("span", { class: "quiet" }, t("desk.organiser"))), ...rows);
  }
  return { element, render };
}
