/** The cells that the viewer has clicked so far, and where they may lead. */
export class Entry {
  /** @type {string[]} */
  path = [];
  #routes;
  #withoutCells;

  /** @param {string[] | null} legal Null where any text may be a move. @param {import("./view.js").Clicks[]} clicks */
  constructor(legal, clicks) {
    const [allowed, clicked] = [new Set(legal), new Set(clicks.map(({ move }) => move))];
    this.#routes = clicks.filter(({ move }) => !legal || allowed.has(move));
    this.#withoutCells = (legal ?? []).filter((move) => !clicked.has(move));
  }

  /** The cells that may be clicked next. */
  get targets() {
    return new Set(this.#onward(this.path).flatMap(({ cells }) => cells[this.path.length] ?? []));
  }

  /** The moves that the cells so far complete. With none chosen, those that have no cells. */
  get buttons() {
    return this.path.length ? this.#completed(this.path) : this.#withoutCells;
  }

  /** The move that a click on this cell would make, if it leaves no choice. @param {string} cell */
  moveAt(cell) {
    const path = [...this.path, cell];
    const moves = this.#completed(path);
    return moves.length === 1 && this.#onward(path).every(({ cells }) => cells.length === path.length)
      ? moves[0]
      : null;
  }

  /** A click that leads nowhere starts afresh. @param {string} cell @returns {string | null} The move, once complete. */
  choose(cell) {
    if (!this.targets.has(cell)) {
      const again = cell === this.path.at(-1);
      this.path = [];
      if (again || !this.targets.has(cell)) return null;
    }
    const move = this.moveAt(cell);
    this.path = move === null ? [...this.path, cell] : [];
    return move;
  }

  /** @param {string[]} path */
  #onward(path) {
    return this.#routes.filter(({ cells }) => path.every((cell, step) => cells[step] === cell));
  }

  /** @param {string[]} path */
  #completed(path) {
    return [...new Set(this.#onward(path).flatMap(({ move, cells }) => (cells.length === path.length ? [move] : [])))];
  }
}
