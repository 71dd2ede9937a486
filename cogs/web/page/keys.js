// The keyboard, with which a whole hand can be played.

import { camera, cellAt, centreOf, fit, holds, reveal, zoom } from "./camera.js";
import { block, cellName, FIRST_CELL, key, plus, step } from "./cells.js";
import { change, choice, chooseTiles, chosenCells, clear } from "./choice.js";
import { byId, counted } from "./dom.js";
import { focusPlace } from "./draw_rack.js";
import { isPressing } from "./gestures.js";
import { held, holdAt, letGo, pickUp, putDown } from "./held.js";
import * as moves from "./moves.js";
import { announce, openTextBox, tell } from "./notes.js";
import { put, rack, racked, take } from "./rack.js";
import { canPlay, state } from "./state.js";

/** @type {Record<string, Cell>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Record<string, () => void>} */
const ON_THE_TABLE = {
  " ": pickUpOrPutDown,
  Enter: () => (held ? pickUpOrPutDown() : moves.peelOrBananas()),
  Backspace: () => (choice.tiles.size ? takeBack() : moves.unlay()),
  Delete: takeBack,
  ".": turn,
};

/** @type {Cell | null} Where Shift and the arrows began. */
let anchor = null;

export function listenToKeys() {
  addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (target.closest("input, dialog") || event.altKey || isPressing()) return;
    if (handle(event, target)) event.preventDefault();
  });
}

/** @type {(event: KeyboardEvent, target: HTMLElement) => boolean} Whether the key meant something here. */
function handle(event, target) {
  const name = event.key;
  const action = event.ctrlKey || event.metaKey ? shortcut(event) : anywhere(name);
  if (action) action();
  if (action || event.ctrlKey || event.metaKey || !canPlay()) return !!action;
  if (target.dataset.place && onTheRack(event, Number(target.dataset.place))) return true;
  if (name in ARROWS) arrow(ARROWS[name], event.shiftKey);
  else if (/^[a-z]$/i.test(name)) type(name.toUpperCase());
  else if (name in ON_THE_TABLE && !(target.closest("button:not(.tile)") && [" ", "Enter"].includes(name))) {
    if (!event.repeat || name === "Backspace") ON_THE_TABLE[name]();
  } else return false;
  byId("mat").focus({ preventScroll: true });
  return true;
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  const letter = event.key.toLowerCase();
  if (letter === "z") return event.shiftKey ? moves.redo : moves.undo;
  return letter === "y" ? moves.redo : null;
}

/** @param {string} name */
function anywhere(name) {
  const middle = { x: camera.mat.left + camera.mat.width / 2, y: camera.mat.top + camera.mat.height / 2 };
  /** @type {Record<string, () => void>} */
  const actions = {
    "/": openTextBox,
    0: fit,
    "+": () => zoom(1.25, middle),
    "=": () => zoom(1.25, middle),
    "-": () => zoom(0.8, middle),
    Escape: () => (held ? letGo() : clear()),
  };
  return actions[name];
}

/** @type {(event: KeyboardEvent, index: number) => boolean} Arrows go along it, and with Shift take the tile along. */
function onTheRack(event, index) {
  const [tile, tiles] = [rack.places[index], racked()];
  if (!tile) return false;
  if (event.key in ARROWS) {
    const [dx, dy] = ARROWS[event.key];
    const next = tiles[Math.max(0, Math.min(tiles.length - 1, tiles.indexOf(tile) + dx + dy * rack.columns))];
    if (event.shiftKey) {
      const to = rack.places.indexOf(next);
      take(tile);
      put(tile, to);
    }
    focusPlace(event.shiftKey ? tile : next);
  } else if (event.key === " ") {
    change({ tiles: new Map(), racked: tile, cursor: cursor() });
    pickUp(tile, []);
    arrive(cursor());
    byId("mat").focus({ preventScroll: true });
  } else if (event.key === "Delete") {
    moves.dump(tile, []);
    byId("mat").focus({ preventScroll: true });
  } else return false;
  return true;
}

/** The cursor's cell, or a good one for it to appear at. */
function cursor() {
  const { left, top, width, height } = camera.mat;
  const first = holds(camera.mat, centreOf(FIRST_CELL))
    ? FIRST_CELL
    : cellAt({ x: left + width / 2, y: top + height / 2 });
  return choice.cursor ?? chosenCells()[0] ?? first;
}

/** @type {(by: Cell, marking: boolean) => void} The arrow turns the way that the cursor last went. */
function arrow(by, marking) {
  const from = moves.arrowCell() ?? cursor();
  const to = choice.cursor || marking ? plus(from, by) : from;
  if (marking && !held) {
    anchor = choice.tiles.size || choice.block ? (anchor ?? from) : from;
    chooseTiles(block(state.grid, anchor, to));
    change({ block: [anchor, to] });
  } else if (!held) {
    anchor = null;
    change({ tiles: new Map(), racked: null, block: null });
  }
  change({ cursor: to, across: by[0] !== 0, trail: [] });
  arrive(to);
}

/** @param {Cell} cell */
function arrive(cell) {
  reveal([cell]);
  if (held) holdAt(centreOf(cell), { to: "table", cell });
  const name = cellName(plus(cell, state.seat?.shift ?? [0, 0]));
  const chosen = choice.tiles.size > 1 ? `, ${counted(choice.tiles.size, "tile")} chosen` : "";
  announce(`${moves.tileAt(cell)[0] ?? "Empty"}, ${name}${chosen}`);
}

function pickUpOrPutDown() {
  const cell = moves.arrowCell() ?? cursor();
  if (held) {
    putDown();
    change({ racked: null });
    announce("Put down.");
  } else if (choice.racked) {
    moves.place(choice.racked, cell);
  } else if (choice.tiles.size || moves.tileAt(cell)) {
    if (!choice.tiles.size) chooseTiles([cell]);
    change({ cursor: cell, block: null });
    pickUp(null, chosenCells(), cell);
    holdAt(centreOf(cell), { to: "table", cell });
    announce(`Holding ${counted(choice.tiles.size, "tile")}.`);
  } else if (choice.cursor) turn();
  else change({ cursor: cell });
}

function turn() {
  if (held) return;
  if (choice.tiles.size > 1) {
    moves.turnChosen();
    change({ cursor: chosenCells()[0], block: null });
  } else {
    change({ cursor: moves.arrowCell() ?? cursor(), across: !choice.across });
    announce(choice.across ? "Across" : "Down");
  }
}

function takeBack() {
  letGo();
  moves.takeBack(choice.tiles.size ? chosenCells() : [cursor()]);
  change({ block: null });
}

/** @param {string} letter A word may be typed whole: a letter that is there already is stepped over. */
function type(letter) {
  const one = moves.chosenTile();
  const turnsCube = one.includes(letter, 1);
  letGo();
  if (turnsCube) return moves.turnCube(letter);
  change({ cursor: cursor(), tiles: new Map(), racked: null, block: null });
  let cell = cursor();
  for (; state.grid.has(key(cell)); cell = step(cell, choice.across)) {
    if (moves.tileAt(cell)[0] === letter) return change({ cursor: step(cell, choice.across) });
  }
  const tile = racked().find(({ tile }) => tile[0] === letter) ?? racked().find(({ tile }) => tile.includes(letter));
  if (!tile) return tell({ kind: "refusal", text: `There is no ${letter} on your rack.` });
  moves.lay(tile, letter);
  announce(`${letter}, ${cellName(plus(cell, state.seat?.shift ?? [0, 0]))}`);
}
