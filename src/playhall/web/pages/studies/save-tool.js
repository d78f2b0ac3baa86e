import { annotated } from "../../analysis/export.js";
import { chapterPlace } from "../../analysis/place.js";
import { go } from "../../device/address.js";
import { fill, h } from "../../dom/build.js";
import { field } from "../../dom/fields.js";
import { actionDialog } from "../../forms/action-dialog.js";
import { actionForm } from "../../forms/action-form.js";
import { fetchJson } from "../../hall/http.js";
import { asRefusal } from "../../hall/protocol.js";
import { hasNotation } from "../../hall/records.js";
import { t } from "../../text/language.js";
import { gameName, refusalText } from "../../text/wording.js";
import { upload } from "./uploads.js";

/**
 * Saves the analysis as a new study with one click, or as a chapter of a study from its panel.
 * @type {import("../replay/tools.js").ToolMaker}
 */
export function saveTool({ session, replay, remark }) {
  const { game, match } = replay.record;
  if (!hasNotation(game)) return null;
  const target = h("select", {}, h("option", { value: "" }, t("study.new")));
  const form = actionForm(
    { action: t("study.save_here"), submit: () => saveNamed(target.value || null) },
    field(t("study.save_in"), target),
  );
  let saving = false;

  /** @param {string | null} study */
  async function save(study) {
    const archived = replay.isMatch && (await fetchJson(session, `/api/matches/${match}.json`));
    const record = archived ? annotated(archived, replay.tree.toRecord()) : replay.toRecord();
    const saved = await upload(session, study, JSON.stringify(record), { chapter: archived ? "" : gameName(game) });
    chapterPlace.keep(saved.chapters[0], replay.path);
    go(`/study/${saved.study}/${saved.chapters[0]}`);
  }

  /** @param {string | null} study */
  async function saveNamed(study) {
    if (session.identity) return save(study);
    const name = h("input", { type: "text", autocomplete: "nickname", autofocus: true });
    const submit = async () => {
      if (!session.identity) await session.signIn(name.value);
      await save(null);
    };
    const words = { title: t("study.save_title"), action: t("name.action") };
    actionDialog({ ...words, submit }, h("p", {}, t("study.needs_name")), field(t("name.label"), name));
  }

  async function saveNew() {
    if (saving) return;
    saving = true;
    await saveNamed(null).catch(complain);
    saving = false;
  }

  async function listStudies() {
    /** @type {{study: string, name: string}[]} */
    const studies = (await session.request({ t: "studies" })).studies;
    fill(target, target.options[0], ...studies.map(({ study, name }) => h("option", { value: study }, name)));
  }

  /** @param {unknown} error */
  function complain(error) {
    remark(refusalText(asRefusal(error)));
  }

  return {
    panel: {
      label: t("study.tab"),
      element: h("div", { class: "study-save" }, form, h("a", { href: "#/studies" }, t("study.all"))),
      toggled: (open) => open && session.identity && listStudies().catch(complain),
    },
    choices: () => [{ label: t("study.save"), icon: "book", act: saveNew }],
    keys: () => ({ s: { label: t("study.save_title"), act: saveNew } }),
  };
}
