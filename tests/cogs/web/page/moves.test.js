import assert from "node:assert/strict";
import { test } from "node:test";
import { tapRack } from "../../../../cogs/web/page/input/taps.js";
import { cellOf, key } from "../../../../cogs/web/page/model/cells.js";
import { chooseAround, chooseBlock, chosenCells, switchReach } from "../../../../cogs/web/page/model/choice.js";
import { pickUp, putDown } from "../../../../cogs/web/page/model/held.js";
import { badCells, looseCells } from "../../../../cogs/web/page/model/layout.js";
import { moveTile, place, slide, takeBack, turnChosen, turnCube } from "../../../../cogs/web/page/model/moves.js";
import { hear, rows, table } from "./table.js";

const TIP = ["TARTS", "I....", "PEN.."];

function holdingTip(grid = TIP) {
  const state = table(grid);
  chooseAround(state, [0, 1]);
  return state;
}

test("one hold chooses a branch with its joint, and a button goes on to the word and to all", () => {
  const state = holdingTip();
  for (const chosen of [["T..", "I..", "PEN"], ["T", "I", "P"], TIP, ["T..", "I..", "PEN"]]) {
    assert.deepEqual(rows(state.choice.tiles), chosen);
    switchReach(state);
  }
});

test("a branch that is moved to another T leaves both words whole", () => {
  const state = holdingTip();
  slide(state, chosenCells(state), [3, 0]);
  assert.deepEqual(rows(state.grid), ["TARTS.", "...I..", "...PEN"]);
  assert.deepEqual(state.rack, []);
});

test("a turned branch spells its words, and gives its joint back when it joins elsewhere", () => {
  const state = holdingTip(["TARTS", "I...E", "PE..A", "....T"]);
  turnChosen(state);
  assert.deepEqual(rows(state.choice.tiles), ["TIP", "..E"]);
  const [x, y] = chosenCells(state).find((cell) => state.grid.get(key(cell)) === "T");
  slide(state, chosenCells(state), [4 - x, 3 - y]);
  assert.deepEqual(rows(state.grid), ["TARTS..", "....E..", "....A..", "....TIP", "......E"]);
});

test("tiles that would land on other letters do not move, and nor do those", () => {
  const state = holdingTip();
  slide(state, chosenCells(state), [1, 0]);
  assert.deepEqual(state.unconfirmed, []);
  assert.equal(state.told[0].kind, "refusal");
});

test("To rack leaves the letters that other words need", () => {
  const state = holdingTip();
  switchReach(state);
  takeBack(state, chosenCells(state));
  assert.deepEqual(rows(state.grid), ["TARTS", ".....", "PEN.."]);
});

test("To rack frees all of a word that only lies along another, as `take` does", () => {
  const state = table(["..POND", "BRAKE."], "", { seams: [2, 3, 4].map((x) => [x, 0, "below"]) });
  chooseAround(state, [5, 0]);
  takeBack(state, chosenCells(state));
  assert.deepEqual(rows(state.grid), ["BRAKE"]);
});

test("To rack takes all of a block", () => {
  const state = table(TIP);
  chooseBlock(state, [0, 0], [1, 1]);
  takeBack(state, chosenCells(state));
  assert.deepEqual(state.rack.sort(), ["A", "I", "T"]);
});

test("if a teammate moves one chosen tile, none is still chosen or held", () => {
  const state = holdingTip();
  pickUp(state, chosenCells(state), [0, 1]);
  state.held.landing = { to: "rack", index: 0 };
  hear(state, { grid: state.seat.grid.slice(0, -1), rack: ["N"] });
  putDown(state);
  assert.equal(state.choice.tiles.size, 0);
  assert.deepEqual(state.unconfirmed, []);
});

test("of two cubes with the same faces, only the one that is touched moves or turns", () => {
  const state = table([], ["ABCDEF", "BACDEF"]);
  tapRack(state, "BACDEF");
  turnCube(state, "C");
  assert.deepEqual(state.stacks.places.slice(0, 2), ["ABCDEF", "CABDEF"]);
  place(state, "CABDEF", [0, 0]);
  assert.deepEqual(state.rack, ["ABCDEF"]);
});

test("no mark outlasts the unconfirmed edit that makes it false", () => {
  const cells = [0, 1, 2, 3].map((x) => [x, 0]);
  const state = table(["CATX..S"], "", { bad: [{ word: "CATX", cells }], loose: [[6, 0]] });
  moveTile(state, [3, 0], [3, 3]);
  assert.deepEqual(badCells(state), []);
  moveTile(state, [6, 0], [3, 0]);
  assert.deepEqual(looseCells(state), [[3, 3]]);
});

test("a cell is found again from its key, on every side of A1 and as far away as the server allows", () => {
  const far = [-1e6, -1, 0, 1, 1e6];
  const cells = far.flatMap((x) => far.map((y) => [x, y]));
  assert.deepEqual(cells.map(key).map(cellOf), cells);
});
