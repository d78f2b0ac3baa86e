import { deviceStorage } from "../device/storage.js";
import { h } from "../dom/build.js";
import { picker } from "../forms/picker.js";
import { games } from "../hall/directory.js";
import { t } from "../text/language.js";

const FIRST_CHOICE = 2;

/** The level last chosen on this device, or the game's highest if that is lower. @param {string} game */
export function usualLevel(game) {
  const chosen = deviceStorage.get("level");
  const wanted = Number.isInteger(chosen) && chosen > 0 ? chosen : FIRST_CHOICE;
  return Math.min(wanted, games.find(({ id }) => id === game)?.levels.at(-1) ?? FIRST_CHOICE);
}

/** @param {string} game @param {(level: number) => void} [changed] */
export function levelPicker(game, changed) {
  const { levels = [], level_not_installed = false } = games.find(({ id }) => id === game) ?? {};
  const element = picker({
    name: "level",
    legend: t("home.level"),
    values: levels,
    chosen: usualLevel(game),
    label: (level) => [String(level)],
    choose: (level) => {
      deviceStorage.set("level", level);
      changed?.(level);
    },
  });
  element.hidden = !levels.length;
  if (level_not_installed) element.append(h("p", { class: "field-hint" }, t("error.level_not_installed")));
  return element;
}
