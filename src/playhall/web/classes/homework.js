import { t } from "../text/language.js";
import { momentText } from "../text/moment.js";
import { gameName } from "../text/wording.js";

/**
 * @typedef {object} Assignment Puzzles of a `game`, or the chapters of a `study` called `name`.
 * @property {string} homework
 * @property {string} due_at
 * @property {string | null} game
 * @property {string | null} study
 * @property {string | null} name
 * @property {string[]} items Those that can still be opened.
 */
/** @typedef {Assignment & {late: boolean, left: string[]}} OwnAssignment A pupil's. */
/** @typedef {"right" | "corrected" | "wrong" | "opened"} Result */
/** @typedef {{pupil: number, results: (Result | null)[], finished_at: string | null, late: boolean}} Work */
/** @typedef {Assignment & {work: Work[]}} Reported With the work of each pupil who owes it. */

/**
 * The first to be due comes first. Only a pupil has any.
 * @param {import("../hall/session.js").Session} session
 * @returns {Promise<OwnAssignment[]>}
 */
export async function fetchOwnHomework(session) {
  const id = session.me?.pupil_of;
  return id ? (await session.request({ t: "homework", class: id })).homework : [];
}

/** @param {Assignment} assignment */
export function homeworkTitle({ game, name, items }) {
  if (!items.length) return t(game ? "homework.gone.puzzles" : "homework.gone.study");
  return game ? t("homework.puzzles_of", { count: items.length, game: gameName(game) }) : (name ?? "");
}

/** @param {Assignment} assignment */
export function dueText({ due_at }) {
  return t("homework.due", { date: momentText(due_at, { weekday: "long", day: "numeric", month: "long" }) });
}

/** @param {Assignment} assignment @param {string} item */
export function itemPath({ study }, item) {
  return study ? `/study/${study}/${item}` : `/puzzle/${item}`;
}
