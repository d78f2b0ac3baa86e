import { go } from "../../device/address.js";
import { h, setText } from "../../dom/build.js";
import { field } from "../../dom/fields.js";
import { actionDialog } from "../../forms/action-dialog.js";
import { picker } from "../../forms/picker.js";
import { fetchPatiently } from "../../hall/http.js";
import { termsText } from "../../social/phrases.js";
import { lookUp, t } from "../../text/language.js";

/**
 * Asks for a name and a format, and opens a tournament in which the whole class is entered.
 * @param {import("../../classes/followed.js").FollowedClass} followed
 * @param {NonNullable<ReturnType<import("./choices.js").Choices["settings"]>>} settings
 */
export async function offerTournament(followed, settings) {
  /** @type {Record<string, import("../../tournaments/messages.js").Traits>} */
  const traits = await fetchPatiently("/api/tournament-formats");
  const formats = Object.keys(traits).filter((each) => !traits[each].deadlines);
  const name = h("input", { type: "text", maxlength: 60, autocomplete: "off", value: followed.state.name });
  const about = h("p", { class: "quiet", "aria-live": "polite" });
  let format = formats[0];
  const minutes = h("input", { type: "number", required: true, value: 20, min: 1, max: 720 });
  const length = field(t("create.minutes"), minutes);
  /** @param {string} chosen */
  function choose(chosen) {
    format = chosen;
    setText(about, lookUp(`format.${format}.about`) ?? "");
    length.hidden = !traits[format].settings.includes("minutes");
  }
  choose(format);
  const { game, clock, options, words, position } = settings;

  async function submit() {
    if (!length.hidden && !minutes.reportValidity()) return false;
    const command = {
      t: "create_tournament",
      name: name.value,
      format,
      game,
      clock,
      options,
      words,
      position,
      minutes: length.hidden ? undefined : Number(minutes.value),
    };
    go(`/tournament/${(await followed.request(command)).tournament}`);
  }

  actionDialog(
    { title: t("lesson.tournament"), action: t("create.action"), submit },
    h("p", {}, t("lesson.tournament.text", { terms: termsText({ game, clock, options }) })),
    field(t("create.name"), name),
    picker({
      name: "format",
      legend: t("create.format"),
      values: formats,
      chosen: format,
      label: (each) => [lookUp(`format.${each}`) ?? each],
      choose,
    }),
    about,
    length,
  );
}
