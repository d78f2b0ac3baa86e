import { h } from "../../dom/build.js";
import { button, buttonGroup } from "../../dom/buttons.js";
import { attempt } from "../../forms/attempt.js";
import { formatsOf, save } from "../../hall/records.js";
import { t } from "../../text/language.js";

/** Saves the results, the boards or the games. @param {import("../../tournaments/tournament.js").Tournament} tournament */
export function exportButtons({ session, id, state }) {
  const [format] = formatsOf(state.game);
  const problem = h("p", { class: "problem", role: "alert" });
  /** @param {string} label @param {string} route @param {string} ending @returns {HTMLElement} */
  const saving = (label, route, ending) =>
    button(label, () =>
      attempt(buttons, problem, () => save(session, `/api/tournaments/${id}/${route}`, state.name + ending)),
    );
  const buttons = buttonGroup(
    saving(t("event_file.results"), "results.csv", " - results.csv"),
    saving(t("event_file.boards"), "boards.csv", " - boards.csv"),
    saving(t("event_file.games", { format: format.toUpperCase() }), "games", `.${format}`),
  );
  return h("div", {}, buttons, problem);
}
