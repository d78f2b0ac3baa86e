/** What can be done with a whole study. */
import { go } from "../../device/address.js";
import { fill, h } from "../../dom/build.js";
import { button } from "../../dom/buttons.js";
import { copyable } from "../../dom/copy.js";
import { openDialog } from "../../dom/dialog.js";
import { field, option } from "../../dom/fields.js";
import { actionDialog } from "../../forms/action-dialog.js";
import { actionForm } from "../../forms/action-form.js";
import { sharedAddress } from "../../hall/directory.js";
import { formatsOf, save } from "../../hall/records.js";
import { t } from "../../text/language.js";
import { listClasses } from "../classes/list.js";
import { nameInput } from "./uploads.js";
/** @import { Access, FollowedStudy } from "./followed.js" */

/** @param {FollowedStudy} study */
export async function askToShare(study) {
  const { session, info } = study;
  const classes = session.me?.teacher ? await listClasses(session) : [];
  const address = h("input", {
    type: "text",
    readonly: true,
    value: `${(await sharedAddress()).url}/#/study/${study.id}`,
  });
  const name = nameInput(info.name);
  const schoolClass = h(
    "select",
    {},
    ...classes.map((each) => h("option", { value: each.class, selected: each.class === info.class }, each.name)),
  );
  /** @type {Access[]} */
  const all = ["private", "class", "link", "public"];
  const offered = all.filter((access) => (access === "class" ? classes.length > 0 : !session.me?.user.pupil));
  const radios = offered.map((value) =>
    h("input", { type: "radio", name: "access", value, checked: value === info.access }),
  );
  const chosen = () => radios.find(({ checked }) => checked)?.value ?? info.access;
  const classField = field(t("study.class"), schoolClass);
  const link = copyable(t("study.link"), t("study.copy_link"), address);
  link.querySelector("button")?.setAttribute("type", "button");
  const choices = offered.map((access, index) =>
    option(t(`study.access.${access}`), radios[index], t(`study.access.${access}.hint`)),
  );
  const group = h("fieldset", { class: "study-access" }, h("legend", {}, t("study.readers")), ...choices);
  const draw = () => {
    classField.hidden = chosen() !== "class";
    link.hidden = chosen() === "private";
  };
  group.onchange = draw;
  draw();
  const submit = () => {
    const isSame = chosen() === info.access && (classField.hidden || schoolClass.value === info.class);
    const sharing = isSame ? {} : { access: chosen(), class: schoolClass.value };
    return study.request("change_study", { name: name.value, ...sharing });
  };
  const content = [field(t("study.name"), name), radios.length > 0 && group, classField, link];
  actionDialog({ title: t("study.settings"), action: t("study.save"), submit }, ...content);
}

/** @param {FollowedStudy} study */
export function offerDownload({ session, id, info, chapter }) {
  const extent = h("select", {}, h("option", { value: "" }, t("study.whole")));
  extent.append(h("option", { value: chapter?.id }, t("study.this_chapter")));
  const format = h("select");
  const note = h("p", { class: "quiet" }, t("study.mixed"));
  const draw = () => {
    const games = info.chapters.filter((each) => ["", each.chapter].includes(extent.value)).map(({ game }) => game);
    const formats = new Set([...games.map((game) => formatsOf(game)[0]), "json"]);
    fill(format, ...[...formats].map((value) => h("option", { value }, value.toUpperCase())));
    note.hidden = formats.size < 3;
  };
  extent.onchange = draw;
  draw();
  const submit = () => {
    const name = info.chapters.find((each) => each.chapter === extent.value)?.name ?? info.name;
    const path = `/api/studies/${id}/export?format=${format.value}&chapter=${extent.value}`;
    return save(session, path, `${name}.${format.value}`);
  };
  const words = { title: t("study.download"), action: t("study.download") };
  actionDialog({ ...words, submit }, field(t("study.extent"), extent), field(t("study.format"), format), note);
}

/** @param {FollowedStudy} study */
export async function copyStudy(study) {
  go(`/study/${(await study.request("copy_study")).study}`);
}

/** @param {FollowedStudy} study @param {"delete" | "remove"} verb */
export function askToEnd(study, verb) {
  const submit = () => study.request(`${verb}_study`).then(() => go("/studies"));
  const words = { title: t(`study.${verb}`), action: t(`study.${verb}`) };
  actionDialog({ ...words, tone: "danger", submit }, h("p", {}, t(`study.${verb}_text`, { name: study.info.name })));
}

/** Renaming, moving and deleting chapters. @param {FollowedStudy} study */
export function arrangeChapters(study) {
  const open = new AbortController();
  const list = h("select", { size: 6, class: "study-order" });
  const name = nameInput();
  const fillName = () => (name.value = list.selectedOptions[0]?.text ?? "");
  /** @type {() => Promise<unknown>} */
  const rename = () => study.request("change_chapter", { chapter: list.value, name: name.value });
  let action = rename;
  /** Through the form, which words a refusal. @param {() => Promise<unknown>} chosen */
  const run = (chosen) => {
    action = chosen;
    form.dispatchEvent(new Event("submit"));
    action = rename;
  };
  const move = (/** @type {number} */ step) =>
    run(() => study.request("change_chapter", { chapter: list.value, place: Math.max(0, list.selectedIndex + step) }));
  const askToDelete = () =>
    actionDialog(
      {
        ...{ title: t("study.delete_chapter"), action: t("study.delete_chapter"), tone: "danger" },
        submit: () => study.request("delete_chapter", { chapter: list.value }),
      },
      h("p", {}, t("study.delete_text", { name: list.selectedOptions[0].text })),
    );
  const buttons = h(
    "div",
    { class: "study-buttons" },
    button(t("study.up"), () => move(-1), "small"),
    button(t("study.down"), () => move(1), "small"),
    button(t("study.delete_chapter"), askToDelete, "small risky"),
  );
  const form = actionForm(
    { action: t("study.rename"), submit: () => action() },
    field(t("study.chapters"), list),
    buttons,
    field(t("study.name"), name),
  );
  let drawn = study.info;
  const draw = () => {
    const chosen = list.value || study.chapter?.id;
    drawn = study.info;
    fill(list, ...drawn.chapters.map((each) => h("option", { value: each.chapter }, each.name)));
    list.selectedIndex = Math.max(
      0,
      drawn.chapters.findIndex(({ chapter }) => chapter === chosen),
    );
    if (list.value !== chosen || !name.value) fillName();
  };
  list.onchange = fillName;
  draw();
  study.changed.on(() => drawn !== study.info && draw(), open.signal);
  const dialog = openDialog(
    t("study.arrange"),
    form,
    button(t("replay.close"), () => dialog.close()),
  );
  dialog.addEventListener("close", () => open.abort());
}
