/** Arrows and circles, as a comment holds them: `[%cal G32-28,R19-23]` and `[%csl R23]`. */

/** @typedef {"G" | "R" | "B" | "Y"} Colour */
/**
 * A circle on one spot, or an arrow through several. Spots are named as in moves: "32", or "C" in Oware.
 * @typedef {{colour: Colour, spots: string[], faint?: boolean}} Shape
 */

const COMMAND = /\s?\[%c(?:al|sl)\s+([^[\]]{0,2000})\]/g;
const SHAPE = /^([GRBY])(\w+(?:-\w+)*)$/;

/**
 * A command that is not understood, such as one in the squares of chess, stays in the text and so is not lost.
 * @param {string} comment
 */
export function readComment(comment) {
  /** @type {Shape[]} */
  const shapes = [];
  const text = comment.replace(COMMAND, (command, /** @type {string} */ list) => {
    const found = list.split(",").map((each) => SHAPE.exec(each.trim()));
    if (found.includes(null)) return command;
    for (const each of found)
      if (each) shapes.push({ colour: /** @type {Colour} */ (each[1]), spots: each[2].split("-") });
    return "";
  });
  return { text: text.trim(), shapes };
}

/** @param {string} text @param {Shape[]} shapes */
export function writeComment(text, shapes) {
  /** @param {string} name @param {Shape[]} some */
  const command = (name, some) =>
    some.length > 0 && `[%${name} ${some.map(({ colour, spots }) => colour + spots.join("-")).join(",")}]`;
  const circles = shapes.filter(({ spots }) => spots.length === 1);
  const arrows = shapes.filter(({ spots }) => spots.length > 1);
  return [text.trim(), command("csl", circles), command("cal", arrows)].filter(Boolean).join(" ");
}

/** Drawing a shape again rubs it out, or changes its colour. @param {Shape[]} shapes @param {Shape} shape */
export function toggled(shapes, shape) {
  const same = shapes.find(({ spots }) => String(spots) === String(shape.spots));
  return [...shapes.filter((each) => each !== same), ...(same?.colour === shape.colour ? [] : [shape])];
}

/** An arrow along a draughts move, or a circle on an Oware pit. @param {string} move @param {Colour} colour @returns {Shape} */
export function shapeOf(move, colour, faint = false) {
  return { colour, spots: move.split(/[-x]/), faint };
}
