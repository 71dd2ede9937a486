// Draws the tiles on the table, with their marks, and the cursor.
//
// Restyling a tile is most of what a frame costs, and one move can change the colour of hundreds. So a frame shows all
// that a finger has done, but only so many other changes of colour, and leaves the rest to the frames that follow.

import { bounds, cellName, cellOf, key, plus, same } from "../model/cells.js";
import { arrow, targets } from "../model/choice.js";
import { badCells, looseCells } from "../model/layout.js";
import { byId, element, putAt, setAttribute, tileElement, tileName } from "./dom.js";
import { redrawAll } from "./frame.js";

const RESTYLED_AT_ONCE = 16;

/**
 * Its classes are in three parts: those that it was made with, its colours, and how it is being handled.
 * @typedef {{node: HTMLElement, tile: Tile, kind: string, colours: string, handling: string | null}} Drawn
 */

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
  drawLetters(state, seat?.shift ?? [0, 0]);
  drawMarks(state);
  drawCursor(state);
  byId("targets").replaceChildren(...(held ? [] : targets(state)).map(dot));
  byId("invitation").hidden = !seat || grid.size > 0 || !!choice.cursor || !!held || !!table?.result;
}

/** @type {(state: State, shift: Cell) => void} */
function drawLetters(state, shift) {
  const { grid } = state;
  /** @type {Drawn[]} */
  const gone = [];
  drawn.forEach((each, at) => {
    if (grid.get(at) !== each.tile && drawn.delete(at)) gone.push(each);
  });
  // Tiles that move together keep their elements. One alone gets a new one, which lands with a bounce.
  const spare = gone.length > 1 ? gone : [];
  const isShifted = !same(shift, namedFor);
  namedFor = shift;
  grid.forEach((tile, at) => {
    let each = drawn.get(at);
    if (each && !isShifted) return;
    const cell = cellOf(at);
    if (!each) {
      const index = spare.findIndex((old) => old.tile === tile);
      each = index < 0 ? newTile(tile) : spare.splice(index, 1)[0];
      drawn.set(at, each);
      each.node.dataset.cell = String(cell);
      putAt(each.node, cell);
    }
    each.node.setAttribute("aria-label", `${tileName(tile)}, ${cellName(plus(cell, shift))}`);
  });
  for (const { node } of gone) node.remove();
}

/** @type {(tile: Tile) => Drawn} */
function newTile(tile) {
  const node = byId("tiles").appendChild(tileElement("button", tile));
  node.tabIndex = -1;
  return { node, tile, kind: node.className, colours: "", handling: null };
}

/** @param {State} state A tile that is new, chosen or lifted gets all its marks at once, so is restyled only once. */
function drawMarks(state) {
  const { choice, held } = state;
  const colouring = coloursOf(state);
  const handled = classes({ chosen: choice.tiles.keys(), joint: choice.joints, lifted: held?.cells.map(key) ?? [] });
  let room = RESTYLED_AT_ONCE;
  drawn.forEach((each, at) => {
    const colours = colouring.get(at) ?? "";
    const handling = handled.get(at) ?? "";
    if (handling !== each.handling || (colours !== each.colours && (handling || --room >= 0)))
      mark(each, colours, handling);
  });
  if (room < 0) redrawAll();
}

/** @type {(each: Drawn, colours: string, handling: string) => void} */
function mark(each, colours, handling) {
  const { node } = each;
  node.className = each.kind + colours + handling;
  setAttribute(node, "aria-pressed", handling.includes("chosen"));
  setAttribute(node, "aria-describedby", colours.replace(" last", "").replaceAll(" ", " is-").trim());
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
    // A block that has moved keeps its red until the server has judged it, rather than lose it and get it back.
    if (state.unconfirmed.length && state.connection === "online")
      for (const at of state.choice.tiles.keys()) if (drawn.get(at)?.colours.includes("bad")) bad.add(at);
    // Red and blue hide the last move's yellow, so to mark it there would restyle a tile for nothing.
    for (const at of last) if (bad.has(at) || loose.has(at)) last.delete(at);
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
