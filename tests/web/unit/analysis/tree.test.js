import assert from "node:assert/strict";
import { test } from "node:test";
import "../page-globals.js";
import { readComment, toggled, writeComment } from "../../../../src/playhall/web/analysis/shapes.js";
import { LIMITS, MoveTree, restoring } from "../../../../src/playhall/web/analysis/tree.js";

const south = (move, more) => ({ seat: 0, move, ...more });
const north = (move, more) => ({ seat: 1, move, ...more });
const RECORD = {
  game: "oware",
  tags: { Event: "Club night" },
  comment: "A lesson.",
  moves: [
    south("A", { marks: ["!", "$14"] }),
    north("a", {
      comment: "Usual.",
      variations: [
        [north("b", { before: "Or" }), south("B", { variations: [[south("C"), north("c")]] })],
        [north("d")],
      ],
    }),
    south("D"),
  ],
};
const mainLine = (tree) => tree.root.onward.at(-1).path.join("");

test("a record goes into a tree and out again", () => {
  const tree = new MoveTree(RECORD);
  assert.deepEqual(tree.toRecord(), RECORD);
  assert.deepEqual([tree.size, tree.at([..."AbCc"]).round, tree.at([..."Ax"])], [8, 2, undefined]);
});

test("a variation that repeats its move joins it, behind the line's own next move", () => {
  const repeated = [south("A", { comment: "Two." }), north("b")];
  const tree = new MoveTree({ moves: [south("A", { comment: "One.", variations: [repeated] }), north("a")] });
  assert.deepEqual(tree.toRecord().moves, [
    south("A", { comment: "One. Two." }),
    north("a", { variations: [[north("b")]] }),
  ]);
});

test("a line is promoted one fork at a time", () => {
  const tree = new MoveTree(RECORD);
  const promoted = () => [tree.apply({ op: "promote", path: [..."AbCc"] }), mainLine(tree)];
  assert.deepEqual(promoted(), [true, "AaD"]);
  assert.deepEqual(promoted(), [true, "AbCc"]);
  assert.deepEqual(promoted(), [false, "AbCc"]);
});

test("whichever move is deleted, it comes back in its place with all that followed", () => {
  for (const { path } of new MoveTree(RECORD).root.subtree.slice(1)) {
    const tree = new MoveTree(RECORD);
    const operations = restoring(tree.at(path));
    tree.apply({ op: "delete", path });
    assert.deepEqual([tree.at(path), tree.size], [undefined, tree.root.subtree.length - 1]);
    for (const operation of operations) tree.apply(operation);
    assert.deepEqual([tree.toRecord(), tree.size], [RECORD, 8]);
  }
});

test("only an operation that changes something is told of", () => {
  const tree = new MoveTree(RECORD);
  const told = [];
  tree.edited.on((operation) => told.push(operation));
  const add = { op: "add", path: [..."AaDe"] };
  for (const each of [add, add, { op: "comment", path: ["F"], comment: "Lost" }, { op: "delete", path: [] }])
    tree.apply(each);
  assert.deepEqual([told, tree.at(add.path).seat], [[add], 1]);
});

test("another version of the record keeps the nodes that both have", () => {
  const tree = new MoveTree(RECORD);
  const node = tree.at([..."Ab"]);
  tree.reset({ moves: [south("A"), north("b")] });
  assert.equal(tree.at([..."Ab"]), node);
  assert.deepEqual([node.before, node.children, tree.size], ["", [], 2]);
});

test("an edit beyond a limit is refused, and changes nothing", () => {
  const line = (length) => Array.from({ length }, (_, ply) => ({ seat: ply % 2, move: "A" }));
  const wide = Array.from({ length: LIMITS.moves - 1 }, (_, number) => [south(`${number}`)]);
  const nested = (depth) => [south("A"), north("a", depth ? { variations: [[north("b"), ...nested(depth - 1)]] } : {})];
  const cases = {
    analysis_moves: [[south("A", { variations: wide })], { op: "add", path: ["B"] }],
    analysis_plies: [line(LIMITS.plies), { op: "add", path: Array(LIMITS.plies + 1).fill("A") }],
    analysis_nesting: [nested(LIMITS.nesting), { op: "add", path: [...("Ab".repeat(LIMITS.nesting) + "B")] }],
    analysis_comment: [[], { op: "comment", path: [], comment: "x".repeat(LIMITS.comment + 1) }],
  };
  for (const [reason, [moves, operation]] of Object.entries(cases)) {
    const tree = new MoveTree({ moves });
    assert.throws(() => tree.apply(operation), { reason });
    assert.deepEqual(tree.toRecord().moves, moves);
  }
});

test("arrows and circles are kept in a comment, apart from its text", () => {
  const [circle, arrow] = [
    { colour: "R", spots: ["23"] },
    { colour: "G", spots: ["32", "28"] },
  ];
  const comment = writeComment("Look [%clk 0:01]", [arrow, circle]);
  assert.equal(comment, "Look [%clk 0:01] [%csl R23] [%cal G32-28]");
  assert.deepEqual(readComment(comment), { text: "Look [%clk 0:01]", shapes: [circle, arrow] });
  assert.deepEqual(readComment("[%cal nonsense]"), { text: "[%cal nonsense]", shapes: [] });
  assert.deepEqual(toggled([circle, arrow], arrow), [circle]);
  assert.deepEqual(toggled([circle], { ...circle, colour: "B" }), [{ ...circle, colour: "B" }]);
});
