import { h } from "../../dom/build.js";
import { games } from "../../hall/directory.js";
import { hasNotation } from "../../hall/records.js";
import { t } from "../../text/language.js";
import { gameName } from "../../text/wording.js";

/** A menu of the rules to read a file under. Its first choice leaves that to the hall. */
export function rulesChoice() {
  return h(
    "select",
    {},
    h("option", { value: "" }, t("import.guess")),
    ...games.filter(({ id }) => hasNotation(id)).map(({ id }) => h("option", { value: id }, gameName(id))),
  );
}
