import { announce } from "../../dom/announcer.js";
import { h, setText } from "../../dom/build.js";
import { problemLine } from "../../dom/lines.js";
import { patch } from "../../dom/patch.js";
import { actionDialog } from "../../forms/action-dialog.js";
import { attempt } from "../../forms/attempt.js";
import { t } from "../../text/language.js";
import { lessonOf } from "./messages.js";
import { isKeptApart, swapped } from "./pairs.js";
/** @import { FollowedClass } from "../../classes/followed.js" */
/** @import { Pair, Place } from "./pairs.js" */

/**
 * Lets the teacher swap pupils, and mark two to be kept apart, before the matches start.
 * @param {FollowedClass} followed
 * @param {{pairs: Pair[], unpaired: number[]}} proposal
 * @param {(pairs: Pair[]) => Promise<unknown>} start
 */
export function changePairs(followed, { pairs, unpaired }, start) {
  let { apart } = lessonOf(followed);
  /** @type {Place | null} */
  let held = null;
  const list = h("ol", { class: "pairs" });
  const marks = h("ul", { class: "kept-apart" });
  const advice = h("p", { class: "quiet" });
  const problem = problemLine();
  const nameOf = (/** @type {number} */ user) => userName(followed, user);
  const both = (/** @type {Pair} */ [first, second]) => ({ first: nameOf(first), second: nameOf(second) });
  const isPupil = (/** @type {number} */ id) => followed.state.pupils.some(({ user }) => user.id === id);

  /** @param {Place} place */
  function pick(place) {
    if (held) {
      const names = both([pairs[held[0]][held[1]], pairs[place[0]][place[1]]]);
      if (String(held) !== String(place)) announce(t("lesson.swapped", names));
      pairs = swapped(pairs, held, place);
    }
    held = held ? null : place;
    draw();
  }

  /** @param {Pair} users */
  function toggleApart(users) {
    const wanted = !isKeptApart(users, apart);
    attempt(list, problem, async () => {
      await followed.request({ t: "keep_apart", users, apart: wanted });
      apart = wanted ? [...apart, users] : apart.filter((marked) => !isKeptApart(users, [marked]));
      draw();
    });
  }

  /** @param {Pair} pair @param {number} index */
  function pairRow(pair, index) {
    const marked = isKeptApart(pair, apart);
    const seats = pair.map((user, seat) => {
      const pressed = String(held?.[0] === index && held[1] === seat);
      const attributes = {
        class: "button",
        type: "button",
        "aria-pressed": pressed,
        onclick: () => pick([index, seat]),
      };
      return h("button", attributes, h("bdi", {}, nameOf(user)));
    });
    const mark = h(
      "button",
      {
        class: "apart",
        type: "button",
        disabled: !pair.every(isPupil),
        "aria-pressed": String(marked),
        "aria-label": t("lesson.keep_apart.named", both(pair)),
        onclick: () => toggleApart(pairs[index]),
      },
      t("lesson.keep_apart"),
    );
    return h("li", { class: marked && "clash" }, ...seats, mark);
  }

  /** @param {Pair} pair */
  function markRow(pair) {
    const allow = h("button", { class: "apart", type: "button", onclick: () => toggleApart(pair) }, t("lesson.allow"));
    return h("li", { "data-key": String(pair) }, t("lesson.kept_apart", both(pair)), allow);
  }

  function draw() {
    patch(list, ...pairs.map(pairRow));
    patch(marks, ...apart.map(markRow));
    const clash = pairs.find((pair) => isKeptApart(pair, apart));
    if (held) setText(advice, t("lesson.swap_with", { name: nameOf(pairs[held[0]][held[1]]) }));
    else setText(advice, clash ? t("lesson.clash", both(clash)) : t("lesson.swap"));
  }

  draw();
  actionDialog(
    { title: t("lesson.change_pairs"), action: t("lesson.start"), submit: () => start(pairs) },
    advice,
    list,
    unpaired.length > 0 && h("p", {}, unpairedText(followed, unpaired)),
    marks,
    problem,
  );
  list.closest("dialog")?.classList.add("pairs-dialog");
}

/** @param {FollowedClass} followed @param {number[]} users */
export function unpairedText(followed, users) {
  return t("lesson.unpaired", { names: users.map((user) => userName(followed, user)).join(", ") });
}

/** @param {FollowedClass} followed @param {number} user */
function userName(followed, user) {
  return user < 0 ? t("player.computer", { level: -user }) : (followed.nameOf(user) ?? t("archive.unknown_player"));
}
