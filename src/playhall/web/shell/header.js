import { isMuted, setMuted } from "../device/sound.js";
import { isDark, setDark, systemIsDark } from "../device/theme.js";
import { fill, h, setAttributes, setText } from "../dom/build.js";
import { HallComponent } from "../dom/component.js";
import { icon } from "../dom/icons.js";
import { patch } from "../dom/patch.js";
import { NewsBell } from "../news/bell.js";
import { NewsList } from "../news/list.js";
import { nextLanguage, setLanguage, t } from "../text/language.js";
import { UserMenu } from "./user-menu.js";

const PLACES = /** @type {const} */ ([
  ["puzzles", "puzzle.title"],
  ["tournaments", "programme.title"],
  ["leaderboard", "leaderboard.title"],
  ["archive", "archive.title"],
]);
const CLASSES = /** @type {const} */ (["classes", "class.all"]);

/** The bar on every page: the way home and elsewhere, who you are, your news, and the switches. */
export class Header extends HallComponent {
  #hallName = h("bdi", { class: "ellipsis" });
  #places = h("nav", { class: "places" });
  #bell = new NewsBell(this.session, new NewsList(this.session));
  #sound = h("button", { class: "tool" });
  #theme = h("button", { class: "tool" });
  #language = h("button", { class: "tool" });

  /** @param {import("../hall/session.js").Session} session */
  constructor(session) {
    super(session);
    this.#sound.onclick = () => setMuted(!isMuted());
    this.#theme.onclick = () => setDark(!isDark());
    this.#language.onclick = () => setLanguage(nextLanguage().code);
  }

  connectedCallback() {
    const logo = h("img", { src: "/static/icon.svg", alt: "", width: 30, height: 30 });
    const home = h("a", { class: "brand", href: "#/" }, logo, this.#hallName);
    const switches = [this.#sound, this.#theme, this.#language];
    fill(this, h("header", {}, home, this.#places, new UserMenu(this.session), this.#bell, ...switches));
    this.addEventListener("click", () => this.#render(), { signal: this.signal });
    addEventListener("hashchange", () => this.#renderPlaces(), { signal: this.signal });
    systemIsDark.addEventListener("change", () => this.#render(), { signal: this.signal });
    this.session.changed.on(() => this.#renderHallName(), this.signal);
    this.session.changed.on(() => this.#renderPlaces(), this.signal);
    this.#render();
  }

  #render() {
    this.#renderHallName();
    this.#renderPlaces();
    label(this.#sound, t(isMuted() ? "header.unmute" : "header.mute"));
    fill(this.#sound, icon(isMuted() ? "muted" : "sound"));
    label(this.#theme, t(isDark() ? "header.light" : "header.dark"));
    fill(this.#theme, icon(isDark() ? "sun" : "moon"));
    const { code, name } = nextLanguage();
    label(this.#language, name);
    this.#language.lang = code;
    setText(this.#language, code.toUpperCase());
  }

  #renderPlaces() {
    const places = this.session.me?.teacher ? [CLASSES, ...PLACES] : PLACES;
    const open = places.filter(([path]) => path !== "leaderboard" || !this.session.me?.pupil_of);
    const here = location.hash.replace("#/puzzle/", "#/puzzles/").split(/[/?]/)[1];
    const links = open.map(([path, key]) =>
      h("a", { href: `#/${path}`, "aria-current": here === path && "page" }, t(key)),
    );
    this.#places.setAttribute("aria-label", t("header.places"));
    patch(this.#places, ...links);
  }

  #renderHallName() {
    setText(this.#hallName, this.session.hall.name ?? "Playhall");
  }
}

/** @param {HTMLElement} button @param {string} text */
function label(button, text) {
  setAttributes(button, { "aria-label": text, title: text });
}

customElements.define("hall-header", Header);
