import { deviceStorage } from "../device/storage.js";
import { fill, h } from "../dom/build.js";
import { HallComponent } from "../dom/component.js";
import { patch } from "../dom/patch.js";
import { picker } from "../forms/picker.js";
import { t } from "../text/language.js";

/** Whether a new match between people is rated. Where it cannot be, this says why. */
export class RatedChoice extends HallComponent {
  #seats = 2;
  #hint = h("p", { class: "field-hint" });
  #picker = picker({
    name: "rated",
    legend: t("rated.legend"),
    values: [false, true],
    chosen: false,
    label: (rated) => [t(rated ? "rated.yes" : "rated.no")],
    choose: (rated) => {
      deviceStorage.set("rated", rated);
      this.#render();
    },
  });

  /** @param {import("../hall/session.js").Session} session */
  constructor(session) {
    super(session);
    this.#picker.querySelector("legend")?.classList.add("unseen");
  }

  get rated() {
    return deviceStorage.get("rated") === true && this.#possible;
  }

  get #possible() {
    return this.#seats === 2 && Boolean(this.session.me?.account);
  }

  /** @param {number} seats */
  offer(seats) {
    this.#seats = seats;
    this.#render();
  }

  connectedCallback() {
    fill(this, this.#picker, this.#hint);
    this.keepDrawn(() => this.#render(), this.session.changed);
  }

  #render() {
    const [casual, rated] = this.#picker.querySelectorAll("input");
    rated.disabled = !this.#possible;
    rated.closest(".chip")?.classList.toggle("disabled", rated.disabled);
    (this.rated ? rated : casual).checked = true;
    patch(this.#hint, ...this.#explanation());
  }

  #explanation() {
    const { identity, me } = this.session;
    if (this.#seats !== 2) return [t("rated.two_only")];
    if (me ? me.account : identity) return [t(this.rated ? "rated.yes_hint" : "rated.no_hint")];
    const onclick = () => this.closest("dialog")?.close();
    return [t("rated.guest"), " ", h("a", { href: "#/account", onclick }, t(me ? "rated.register" : "entry.sign_in"))];
  }
}

customElements.define("rated-choice", RatedChoice);
