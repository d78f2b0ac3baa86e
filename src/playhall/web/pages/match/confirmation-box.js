import { fill, h, setText } from "../../dom/build.js";
import { button, buttonGroup } from "../../dom/buttons.js";
import { t } from "../../text/language.js";
import { moveText } from "../../text/wording.js";

/**
 * Confirm and Cancel. They lie over the status, so that nothing shifts, and have the focus while they show.
 * @param {import("./confirmation.js").Confirmation} confirmation
 * @param {string} game
 * @param {() => void} refuge Takes the focus back.
 */
export function confirmationBox(confirmation, game, refuge) {
  const question = h("strong", { id: "move-question" });
  const confirm = button(t("confirmation.confirm"), () => confirmation.confirm(), "primary");
  const cancel = button(t("cancel"), () => confirmation.cancel());
  const answers = buttonGroup(confirm, cancel);
  const element = h("div", { class: "confirmation", role: "group", "aria-labelledby": question.id, hidden: true });
  // The Enter that made the move must not confirm it too, by being held down.
  confirm.onkeydown = (event) => event.key !== "Enter" || !event.repeat;

  function render() {
    const { move } = confirmation;
    const [wasHidden, hadFocus] = [element.hidden, element.contains(document.activeElement)];
    element.hidden = move === null;
    if (move !== null) setText(question, t("preferences.ask", { move: moveText(game, move) }));
    if (element.hidden === wasHidden) return;
    fill(element, ...(wasHidden ? [question, answers] : []));
    if (wasHidden) confirm.focus();
    else if (hadFocus) refuge();
  }
  return { element, render };
}
