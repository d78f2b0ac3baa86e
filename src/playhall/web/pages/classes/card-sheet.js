import { newCardsOf } from "../../classes/cards.js";
import { h, setText } from "../../dom/build.js";
import { button, buttonGroup } from "../../dom/buttons.js";
import { askToConfirm } from "../../dom/dialog.js";
import { localOnlyWords } from "../../dom/lines.js";
import { patch } from "../../dom/patch.js";
import { t } from "../../text/language.js";
/** @import { Card } from "../../classes/cards.js" */

const CARDS_TO_A_PAGE = 10;
const LONG_NAME = 32;

/**
 * The class's new cards, laid out for paper. It is hidden while there are none.
 * @param {import("../../classes/followed.js").FollowedClass} followed
 * @param {AbortSignal} until
 */
export function cardSheet(followed, until) {
  const held = newCardsOf(followed.session);
  const title = h("h2", { tabindex: -1 });
  const local = h("p", { class: "problem" }, ...localOnlyWords(t("cards.local")));
  const pages = h("div", { class: "card-pages" });
  const printButton = button(t("cards.print"), () => print(), "primary");
  const unprinted = () => held.of(followed.state.pupils).filter(({ printed }) => !printed);
  const forget = () => held.forget(followed.state.pupils);
  const question = { title: t("cards.hide"), text: t("cards.hide.text"), yes: t("cards.hide") };
  const hide = button(t("cards.hide"), () => (unprinted().length ? askToConfirm(question, forget) : forget()));
  const top = h("div", { class: "title-row" }, title, buttonGroup(printButton, hide));
  const about = h("div", { class: "stack no-print" }, top, h("p", {}, t("cards.only_now")), local);
  const element = h("section", { class: "card card-sheet stack" }, about, pages);

  function render() {
    // A card that is replaced later is printed alone. The others stay, as a printer may have failed.
    const cards = unprinted().length ? unprinted() : held.of(followed.state.pupils);
    const faces = cards.map((card) => cardFace(card, followed.state.name, held.address.url));
    const sheets = Array.from({ length: Math.ceil(faces.length / CARDS_TO_A_PAGE) }, (_, page) =>
      h("ul", { class: "card-page" }, ...faces.slice(page * CARDS_TO_A_PAGE, (page + 1) * CARDS_TO_A_PAGE)),
    );
    element.hidden = !cards.length;
    local.hidden = held.address.shared;
    printButton.disabled = cards.some(({ qr }) => !qr);
    setText(title, t("cards.title", { count: cards.length }));
    patch(pages, ...sheets);
  }

  addEventListener("afterprint", () => held.markPrinted(unprinted()), { signal: until });
  held.changed.on(render, until);
  followed.changed.on(render, until);
  render();
  return { element, takeFocus: () => title.focus() };
}

/** @param {Card} card @param {string} className @param {string} url */
function cardFace({ name, card, qr }, className, url) {
  return h(
    "li",
    { class: "pupil-card" },
    h(
      "div",
      { class: "holder" },
      h("strong", { dir: "auto", class: name.length > LONG_NAME && "long" }, name),
      h("bdi", { class: "ellipsis" }, className),
    ),
    qr ? h("img", { src: qr, alt: t("share.qr") }) : h("span", { class: "qr-to-come" }),
    h("p", { class: "way-in" }, t("cards.way_in"), " ", h("b", {}, url.replace(/^http:\/\//, ""))),
    h("p", { class: "card-code", translate: "no" }, card),
  );
}
