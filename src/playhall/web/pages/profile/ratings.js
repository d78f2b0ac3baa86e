import { fill, h, setAttributes } from "../../dom/build.js";
import { problemLine } from "../../dom/lines.js";
import { picker } from "../../forms/picker.js";
import { games } from "../../hall/directory.js";
import { asRefusal } from "../../hall/protocol.js";
import { historyChart } from "../../ratings/chart.js";
import { ratingMark } from "../../ratings/marks.js";
import { t } from "../../text/language.js";
import { gameName, refusalText } from "../../text/wording.js";

/**
 * A person's rating at each game, and the history of the one that is chosen.
 * @param {import("../../hall/session.js").Session} session
 */
export function profileRatings(session) {
  let shown = "";
  let lastChosen = "";
  let asked = 0;
  const leaderboard = h("a", {}, t("leaderboard.one"));
  const choices = h("div");
  const past = h("div", { class: "past" });
  const element = h(
    "section",
    { class: "card profile-ratings stack" },
    h("div", { class: "head title-row" }, h("h2", {}, t("rating.all")), leaderboard),
    choices,
    past,
  );

  /** @param {import("../../social/messages.js").Profile} profile */
  function show({ user, account, ratings }) {
    const showing = JSON.stringify([user.id, account, ratings]);
    if (showing === shown) return;
    shown = showing;
    const rated = games.flatMap(({ id }) => (id in ratings ? [id] : []));
    rated.sort((a, b) => ratings[b].played - ratings[a].played);
    past.hidden = !rated.length;
    if (!rated.length) {
      setAttributes(leaderboard, { href: "#/leaderboard" });
      return fill(choices, h("p", { class: "quiet" }, t(account ? "rating.none" : "rating.guest")));
    }
    const chosen = rated.includes(lastChosen) ? lastChosen : rated[0];
    const choice = picker({
      name: "history",
      legend: t("history.legend"),
      values: rated,
      chosen,
      label: (game) => [h("small", {}, gameName(game)), ratingMark(ratings[game])],
      choose: (game) => draw(user.id, game),
    });
    choice.querySelector("legend")?.classList.add("unseen");
    fill(choices, choice);
    draw(user.id, chosen);
  }

  /** @param {number} user @param {string} game */
  async function draw(user, game) {
    const turn = ++asked;
    lastChosen = game;
    setAttributes(leaderboard, { href: `#/leaderboard/${game}` });
    try {
      const { points, lowest, highest } = await session.request({ t: "rating_history", game, user });
      if (turn === asked) fill(past, points.length > 0 && historyChart({ points, lowest, highest }));
    } catch (error) {
      const text = refusalText(asRefusal(error));
      if (turn !== asked) return;
      shown = "";
      fill(past, problemLine(text));
    }
  }
  return { element, show };
}
