/** What a person can set up on the device in their hands: the hall on its home screen, and pushes. */
import { fill, h } from "../dom/build.js";
import { HallComponent } from "../dom/component.js";
import { option } from "../dom/fields.js";
import { Emitter } from "../emitter.js";
import { autosave } from "../forms/autosave.js";
import { t } from "../text/language.js";
import { isPushOn, pushObstacle, turnPushOff, turnPushOn } from "./push.js";

/** @type {(Event & {prompt?: () => void}) | null} The browser's offer to install. Only Chrome and its kin make one. */
let offer = null;
/** @type {Emitter<void>} */
const offerChanged = new Emitter();

/** @param {Event | null} event */
function setOffer(event) {
  offer = event;
  offerChanged.emit();
}

addEventListener("beforeinstallprompt", setOffer);

export class DeviceOptions extends HallComponent {
  #install = h("div");
  #obstacle = h("p", { class: "quiet" });
  #saving = autosave(
    ({ checked }) => (checked ? turnPushOn(this.session) : turnPushOff(this.session)),
    () => this.#drawPush(),
  );
  #switch = h("input", { type: "checkbox", name: "push", onchange: this.#saving.onchange });
  #option = option(t("push.switch"), this.#switch, t("push.switch.hint"));

  connectedCallback() {
    this.className = "stack";
    fill(this, this.#install, this.#obstacle, this.#option, h("div", { class: "saving" }, ...this.#saving.results));
    this.keepDrawn(() => this.#drawInstall(), offerChanged);
    this.keepDrawn(() => this.#drawPush(), this.session.changed);
  }

  #drawInstall() {
    const onclick = () => {
      offer?.prompt?.();
      setOffer(null);
    };
    this.#install.hidden = !isSecureContext || matchMedia("(display-mode: standalone)").matches;
    fill(
      this.#install,
      offer ? h("button", { class: "button", onclick }, t("install.button")) : h("p", {}, t("install.by_menu")),
    );
  }

  #drawPush() {
    const obstacle = pushObstacle(this.session);
    this.#obstacle.textContent = obstacle && t(`push.obstacle.${obstacle}`);
    this.#obstacle.hidden = !obstacle;
    this.#option.hidden = Boolean(obstacle);
    this.#switch.checked = isPushOn(this.session);
  }
}

customElements.define("device-options", DeviceOptions);
