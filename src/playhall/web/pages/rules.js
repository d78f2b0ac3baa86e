import { deviceStorage } from "../device/storage.js";
import { fill, h } from "../dom/build.js";
import { buttonGroup, tabLink } from "../dom/buttons.js";
import { LESSONS } from "../rules/lessons.js";
import { lookUp, t } from "../text/language.js";
import { gameName } from "../text/wording.js";
import { STEPS } from "./learn/steps.js";
import { heading, lobbyLink, Page } from "./page.js";

export class RulesPage extends Page {
  #onward = h("a", { class: "button primary" });

  connectedCallback() {
    const game = this.argument;
    const lesson = LESSONS.get(game);
    if (!lesson) return this.showNotice(t("missing.title"), h("p", {}, t("rules.none")), lobbyLink());

    const tabs = [...LESSONS.keys()].map((id) => tabLink(gameName(id), `#/rules/${id}`, id === game));
    const learn = STEPS.has(game) && h("a", { class: "button", href: `#/learn/${game}` }, t("learn.invitation"));
    this.setSubject(t("rules.title", { game: gameName(game) }));
    fill(
      this,
      h("div", { class: "rules-head title-row" }, heading(this.subject), buttonGroup(learn, this.#onward)),
      h("nav", { class: "chips", "aria-label": t("rules.games") }, ...tabs),
      ...lesson.topics.map(([name, diagram]) => topic(name, diagram)),
      topic(lesson.controls ?? "controls"),
    );
    this.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
    this.#onward.onclick = () => deviceStorage.set("game", game);
    this.keepDrawn(() => this.#pointOnward(), this.session.matches.changed);
  }

  #pointOnward() {
    const match = this.session.matches.current;
    this.#onward.href = match ? `#/match/${match.id}` : "#/";
    this.#onward.textContent = t(match ? "resume.action" : "rules.play");
  }
}

/** @param {string} name @param {import("../rules/diagrams.js").Diagram} [diagram] */
function topic(name, diagram) {
  const text = (/** @type {string} */ part) => lookUp(`rules.${name}.${part}`);
  return h(
    "section",
    { class: "card topic" },
    h("div", {}, h("h2", {}, text("title")), h("p", {}, text("text"))),
    diagram && h("figure", {}, diagram(), h("figcaption", {}, text("figure"))),
  );
}

customElements.define("rules-page", RulesPage);
