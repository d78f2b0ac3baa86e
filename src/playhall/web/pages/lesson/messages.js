/** The `lesson` event of docs/programmer/protocol-classes.md. */
/** @import { Outcome, Player, User } from "../../hall/protocol.js" */

/** @typedef {{user: User, here: boolean, match: string | null, idle: boolean}} PupilStatus */

/**
 * @typedef {object} WallBoard
 * @property {string} match
 * @property {string} game
 * @property {(Player | null)[]} players
 * @property {"waiting" | "playing" | "over"} status
 * @property {number[]} to_move
 * @property {any} view A spectator's.
 * @property {number[] | null} clocks
 * @property {number[]} running
 * @property {Outcome | null} outcome
 */

/**
 * @typedef {object} Lesson
 * @property {string | null} lesson Null between lessons.
 * @property {boolean} paused
 * @property {PupilStatus[]} pupils
 * @property {WallBoard[]} boards
 * @property {import("./pairs.js").Pair[]} apart
 * @property {{user: User, points: number}[]} top
 */

/** @type {Lesson} */
const NO_LESSON = { lesson: null, paused: false, pupils: [], boards: [], apart: [], top: [] };

/** @param {import("../../classes/followed.js").FollowedClass} followed @returns {Lesson} */
export function lessonOf(followed) {
  return /** @type {any} */ (followed.lesson) ?? NO_LESSON;
}
