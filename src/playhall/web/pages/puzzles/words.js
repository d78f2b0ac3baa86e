import { lookUp, t } from "../../text/language.js";

/** @param {string} theme */
export function themeName(theme) {
  return lookUp(`puzzle.theme.${theme}`) ?? theme;
}

/** @param {{rating: number, themes: string[]}} puzzle */
export function puzzleFacts({ rating, themes }) {
  return [t("puzzle.rated", { rating: String(rating) }), ...themes.map(themeName)].join(" · ");
}

/**
 * @param {import("./solving.js").Solving} solving @param {import("../../boards/board.js").Board} board
 * @returns {{headline: string, detail: string, tone: string}}
 */
export function captionOf({ stage, posed, solution, solvedOtherwise, attempt, justRated }, board) {
  if (solution) {
    const solved = t(solvedOtherwise ? "puzzle.solved_otherwise" : "puzzle.solved");
    const detail = puzzleFacts(solution);
    return stage === "solved"
      ? { headline: solved, detail, tone: "solved" }
      : { headline: t("puzzle.solution"), detail, tone: "shown" };
  }
  if (stage === "wrong") return { headline: t("puzzle.wrong"), detail: t("puzzle.wrong.detail"), tone: "wrong" };
  if (stage === "right") return { headline: t("puzzle.right"), detail: t("puzzle.right.detail"), tone: "turn" };
  const task = t("puzzle.task", { side: board.sideName(posed.steps[0].view, posed.seat) });
  const detail = attempt && !justRated ? `${task} ${t("puzzle.practice")}` : task;
  return { headline: t("status.your_turn"), detail, tone: "turn" };
}
