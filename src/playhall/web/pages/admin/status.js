import { download } from "../../device/download.js";
import { fill, h } from "../../dom/build.js";
import { buttonGroup } from "../../dom/buttons.js";
import { actionForm } from "../../forms/action-form.js";
import { sharedAddress } from "../../hall/directory.js";
import { fetchJson, request } from "../../hall/http.js";
import { Refusal } from "../../hall/protocol.js";
import { t } from "../../text/language.js";
import { loadWhenOnline } from "../account/loading.js";
import { section } from "../account/personal-page.js";
import { findings } from "./findings.js";
import { shareCard } from "./share.js";
/** @import { Session } from "../../hall/session.js" */
/** @import { Facts, Finding } from "./findings.js" */

const STATUS = "/api/hall/status";

/** How the hall is doing, and the ways into it. @param {Session} session @param {AbortSignal} until */
export function statusCards(session, until) {
  return withFacts(session, until, (facts) => {
    const list = h("ul", { class: "findings" });
    const form = downloadForm(session, async () => show(await fetchJson(session, STATUS)));
    const show = (/** @type {Facts["status"]} */ status) => {
      const focused = form.contains(document.activeElement);
      const offered = status.backups.schedule !== "postgresql";
      fill(
        list,
        ...findings({ ...facts, status }).map((each) => row(each, each.topic === "backup" && offered && form)),
      );
      if (focused) form.querySelector("button")?.focus();
    };
    show(facts.status);
    const begin = h("a", { class: "button primary", href: "#/admin/welcome" }, t("set_up.begin"));
    return [
      facts.settings.needs_set_up && section(t("set_up.title"), h("p", {}, t("set_up.waiting")), buttonGroup(begin)),
      section(t("health.title"), list),
      !facts.status.stalled && shareCard(facts),
    ];
  });
}

/** Where the three questions end. @param {Session} session @param {AbortSignal} until */
export function readyCards(session, until) {
  return withFacts(session, until, (facts) => {
    const [href, next] = facts.settings.children ? ["#/classes", t("set_up.teach")] : ["#/", t("set_up.play")];
    const onward = h("a", { class: "button primary", href }, next);
    const status = h("a", { class: "button", href: "#/admin/status" }, t("health.title"));
    return [shareCard(facts), buttonGroup(onward, status)];
  });
}

/** @param {Session} session @param {AbortSignal} until @param {(facts: Facts) => import("../../dom/build.js").Child[]} draw */
function withFacts(session, until, draw) {
  const problem = h("p", { class: "problem", role: "alert" });
  const cards = h("div", { class: "stack" }, problem);
  loadWhenOnline(session, until, problem, async () => {
    const [status, address] = await Promise.all([fetchJson(session, STATUS), sharedAddress()]);
    // A hall that cannot write answers no command, and that is when this page is most needed.
    const settings = status.stalled ? {} : await session.request({ t: "settings" });
    fill(cards, ...draw({ status, settings, address, origin: location.origin }));
  });
  return cards;
}

/** @param {Finding} finding @param {HTMLElement | false} action */
function row({ topic, tone, text, command }, action) {
  const tag = tone !== "note" && h("span", { class: `tag ${tone}` }, t(`health.${tone}`));
  return h(
    "li",
    { class: "stack" },
    h("div", { class: "spread" }, h("h3", {}, t(`health.${topic}`)), tag),
    h("p", {}, text),
    command && h("p", { class: "written" }, h("code", {}, command)),
    action,
  );
}

/** A download first brings the backup up to date, which the page then shows. @param {Session} session @param {() => Promise<void>} refresh */
function downloadForm(session, refresh) {
  async function save() {
    const response = await request(session, "/api/backup");
    const [, name] = (response.headers.get("Content-Disposition") ?? "").split('"');
    const content = await response.blob().catch(() => Promise.reject(new Refusal({ reason: "offline" })));
    download(content, name);
  }
  return actionForm({
    action: t("health.download"),
    done: t("health.downloaded"),
    submit: () => save().finally(refresh),
  });
}
