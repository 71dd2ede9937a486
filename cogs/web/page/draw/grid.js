// Draws the tiles on the table, with their marks, and the cursor.
//
// Restyling a tile is most of what a frame costs, and one move can change the colour of hundreds. So a frame shows all
// that a finger has done, but only so many changes of colour, and leaves the rest to the frames that follow.

import { bounds, cellName, cellOf, key, plus, same } from "../model/cells.js";
import { arrow, targets } from "../model/choice.js";
import { badCells, looseCells } from "../model/layout.js";
import { byId, element, putAt, setAttribute, tileElement, tileName } from "./dom.js";
import { redraw } from "./frame.js";

/** @type {Record<string, string>} */
const DESCRIBED = { bad: "is-bad", loose: "is-loose" };

const RESTYLED_AT_ONCE = 16;

/** @typedef {{node: HTMLElement, tile: Tile, colours: string, handling: string}} Drawn Its classes are in two parts. */

/** @type {Map<Key, Drawn>} */
const drawn = new Map();
/** @type {Cell} What the tiles' names were last written for. */
let namedFor = [0, 0];
/** @type {{of: unknown[], classes: Map<Key, string>}} */
let coloured = { of: [], classes: new Map() };

/** @param {Cell} cell */
export const tileNode = (cell) => drawn.get(key(cell))?.node;

/** @param {State} state */
export function drawGrid(state) {
  const { grid, seat, choice, held, table } = state;
  const shift = seat?.shift ?? [0, 0];
  const room = RESTYLED_AT_ONCE - drawLetters(state, shift);
  drawHandling(state);
  if (room > 0) drawColours(state, room);
  else redraw("tiles");
  drawCursor(state);
  byId("targets").replaceChildren(...(held ? [] : targets(state)).map(dot));
  byId("invitation").hidden = !seat || grid.size > 0 || !!choice.cursor || !!held || !!table?.result;
}

/** @type {(state: State, shift: Cell) => number} Returns how many tiles have come or moved. */
function drawLetters(state, shift) {
  const { grid } = state;
  /** @type {Drawn[]} */
  const gone = [];
  drawn.forEach((each, at) => {
    if (grid.get(at) !== each.tile && drawn.delete(at)) gone.push(each);
  });
  // Tiles that move together keep their elements. One alone gets a new one, which lands with a bounce.
  const spare = gone.length > 1 ? gone : [];
  const [arrived, isShifted] = [grid.size - drawn.size, !same(shift, namedFor)];
  namedFor = shift;
  grid.forEach((tile, at) => {
    let each = drawn.get(at);
    if (each && !isShifted) return;
    const cell = cellOf(at);
    if (!each) {
      const index = spare.findIndex((old) => old.tile === tile);
      each = index < 0 ? newTile(tile, coloursOf(state).get(at) ?? "") : spare.splice(index, 1)[0];
      drawn.set(at, each);
      each.node.dataset.cell = String(cell);
      putAt(each.node, cell);
    }
    each.node.setAttribute("aria-label", `${tileName(tile)}, ${cellName(plus(cell, shift))}`);
  });
  for (const { node } of gone) node.remove();
  return arrived;
}

/** @type {(tile: Tile, colours: string) => Drawn} */
function newTile(tile, colours) {
  const made = { node: byId("tiles").appendChild(tileElement("button", tile)), tile, colours: "", handling: "" };
  made.node.tabIndex = -1;
  mark(made, colours, "");
  return made;
}

/** @param {State} state */
function drawHandling({ choice, held }) {
  const wanted = classes({ chosen: choice.tiles.keys(), joint: choice.joints, lifted: held?.cells.map(key) ?? [] });
  drawn.forEach((each, at) => {
    const handling = wanted.get(at) ?? "";
    if (handling !== each.handling) mark(each, each.colours, handling);
  });
}

/** @type {(state: State, most: number) => void} */
function drawColours(state, most) {
  const wanted = coloursOf(state);
  let done = 0;
  drawn.forEach((each, at) => {
    const colours = wanted.get(at) ?? "";
    if (colours !== each.colours && ++done <= most) mark(each, colours, each.handling);
  });
  if (done > most) redraw("tiles");
}

/** @type {(each: Drawn, colours: string, handling: string) => void} */
function mark(each, colours, handling) {
  const { node } = each;
  const [before, own] = [each.colours + each.handling, colours + handling].map((all) => all.split(" ").slice(1));
  node.classList.remove(...before.filter((name) => !own.includes(name)));
  node.classList.add(...own);
  setAttribute(node, "aria-pressed", own.includes("chosen"));
  setAttribute(node, "aria-describedby", own.flatMap((name) => DESCRIBED[name] ?? []).join(" "));
  Object.assign(each, { colours, handling });
}

/** @param {Cell} cell */
function dot(cell) {
  const made = element("i");
  putAt(made, cell);
  return made;
}

/** @param {State} state They are worked out once for each view or edit. */
function coloursOf(state) {
  const of = [state.grid, state.seat];
  if (of.some((part, index) => part !== coloured.of[index])) {
    const [bad, loose, last] = [badCells(state), looseCells(state), state.last].map((cells) => new Set(cells.map(key)));
    coloured = { of, classes: classes({ bad, loose, last }) };
  }
  return coloured.classes;
}

/** @param {Record<string, Iterable<Key>>} marks Returns each cell's, with a space before each. */
function classes(marks) {
  /** @type {Map<Key, string>} */
  const all = new Map();
  for (const [name, cells] of Object.entries(marks))
    for (const at of cells) all.set(at, `${all.get(at) ?? ""} ${name}`);
  return all;
}

/** @param {State} state */
function drawCursor(state) {
  const [cursor, outline, shown, { choice }] = [byId("cursor"), byId("block"), arrow(state), state];
  cursor.hidden = !shown || !!state.held;
  if (shown) {
    putAt(cursor, shown.cell);
    cursor.className = state.grid.has(key(shown.cell)) ? "" : shown.across ? "across" : "down";
    cursor.classList.toggle("onward", !choice.cursor);
  }
  outline.hidden = !choice.block;
  if (choice.block) {
    const { left, top, right, bottom } = bounds(choice.block);
    putAt(outline, [left, top]);
    Object.assign(outline.style, { width: `${right - left + 1}em`, height: `${bottom - top + 1}em` });
  }
}
