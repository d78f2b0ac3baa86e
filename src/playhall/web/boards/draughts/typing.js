/** Reads a move as it is typed, such as c3-d4 or 22x15, and gives each square as soon as its name is whole. */
export class TypedSquares {
  #squares;
  #typed = "";
  #justNamed = false;

  /** @param {Map<string, number>} squares By name. */
  constructor(squares) {
    this.#squares = squares;
  }

  /**
   * @param {string} key As a keyboard event names it.
   * @returns {{used: boolean, square?: number}} Whether the key was part of a move, and the square that it completes.
   */
  press(key) {
    if (key === "Shift") return { used: false };
    const [typed, justNamed] = [this.#typed, this.#justNamed];
    this.#typed = "";
    this.#justNamed = false;
    // A name that could have gone on, as 1 could to 12, is ended by what comes between squares.
    if (["-", "x", ":", " ", "Enter"].includes(key))
      return { used: justNamed || typed !== "", square: this.#squares.get(typed) };

    const letter = key.toLowerCase();
    const start = [typed + letter, letter].find((text) => this.#namesFrom(text).length > 0);
    if (!start) return { used: false };
    this.#justNamed = this.#namesFrom(start).every((name) => name === start);
    if (this.#justNamed) return { used: true, square: this.#squares.get(start) };
    this.#typed = start;
    return { used: true };
  }

  /** @param {string} start */
  #namesFrom(start) {
    return [...this.#squares.keys()].filter((name) => name.startsWith(start));
  }
}
