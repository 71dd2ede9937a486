// Turns what the player does with tiles into edits. Whether one is allowed is for the server to say.

import { tr } from "../text.js";
import { cellOf, isWild, key, pieces, plus, same, showing, step, turned, WILD } from "./cells.js";
import { arrow, change, chooseTiles, chosenCells, chosenTile, clear, firstEmpty, pointAt } from "./choice.js";
import { arranged, canPlay, sameGrid, tileAt } from "./layout.js";

/**
 * Shows the edit and sends it, unless it changes nothing. Returns whether it could be made.
 * @type {(state: State, tiles: Carry[], follows?: Cell) => boolean}
 */
function arrange(state, tiles, follows) {
  const after = canPlay(state) && arranged(state, tiles);
  if (!after) return false;
  if (!sameGrid(after.grid, state.grid) || tiles.some(([tile, , , face]) => face && !isWild(tile))) {
    Object.assign(state, { undone: [], justPeeled: false });
    state.outside.send({ type: "arrange", tiles, ...(follows && { follows }) });
  }
  return true;
}

/** @type {(state: State, carry: Carry, others: Carry[]) => void} A wild waits until it is given its letter. */
function putOne(state, [tile, from, to], others) {
  if (!to || !isWild(tile)) arrange(state, [[tile, from, to], ...others]);
  else state.outside.askLetter(to, from, (letter) => arrange(state, [[tile, from, to, letter], ...others]));
}

/** @type {(state: State, tile: Tile, cell: Cell) => void} From the rack. A tile that is there goes to the rack. */
export function place(state, tile, cell) {
  const there = tileAt(state, cell);
  putOne(state, [tile, null, cell], there ? [[there, cell, null]] : []);
}

/** @type {(state: State, from: Cell, to: Cell) => void} It swaps with a tile that is there. */
export function moveTile(state, from, to) {
  const [tile, there] = [tileAt(state, from), tileAt(state, to)];
  putOne(state, [tile, from, to], there && !same(from, to) ? [[there, to, from]] : []);
  chooseTiles(state, []);
}

/** @type {(state: State, cells: Cell[], targets: Cell[]) => boolean} Whether any would land on another letter. */
export function clashes(state, cells, targets) {
  const own = new Set(cells.map(key));
  return targets.some((target, index) => {
    const there = own.has(key(target)) ? "" : tileAt(state, target);
    return !!there && there[0] !== tileAt(state, cells[index])[0];
  });
}

/**
 * Moves the chosen tiles, and keeps them chosen. One that lands on its own letter shares the tile that is there, so it
 * is spare: it fills a hole that a joint left, or else goes to the rack. So a branch moves from one T to another, and
 * both of the words that it crossed stay whole.
 * @type {(state: State, cells: Cell[], targets: Cell[]) => void}
 */
function moveTogether(state, cells, targets) {
  const [own, landed] = [new Set(cells.map(key)), new Set(targets.map(key))];
  const isOther = (/** @type {Key} */ at) => state.grid.has(at) && !own.has(at);
  const holes = new Map(state.choice.holes);
  for (const at of state.choice.joints) holes.set(at, state.grid.get(at) ?? "");
  for (const at of holes.keys()) if (isOther(at)) holes.delete(at);
  /** @type {Carry[]} */
  const carries = cells.map((cell, index) => {
    const tile = tileAt(state, cell);
    if (!isOther(key(targets[index]))) return [tile, cell, targets[index]];
    const [hole] = [...holes].find(([at, wanted]) => wanted[0] === tile[0] && !landed.has(at)) ?? [];
    if (hole) holes.delete(hole);
    return [tile, cell, hole ? cellOf(hole) : null];
  });
  const joints = new Set([...landed].filter(isOther));
  if (!arrange(state, carries)) return;
  for (const [at, wanted] of holes) if (state.grid.get(at) === wanted && holes.delete(at)) joints.add(at);
  chooseTiles(state, targets, { joints, holes });
}

/** @type {(state: State, cells: Cell[], by: Cell) => void} */
export function slide(state, cells, by) {
  const targets = cells.map((cell) => plus(cell, by));
  if (same(by, [0, 0])) return;
  if (cells.length === 1) moveTile(state, cells[0], targets[0]);
  else if (!clashes(state, cells, targets)) moveTogether(state, cells, targets);
  else state.outside.tell({ kind: "refusal", text: tr("Those would land on other letters, so nothing has moved.") });
}

/** @type {(state: State, cell: Cell) => void} Moves the one chosen tile to an empty cell. */
export function moveChosenTo(state, cell) {
  if (state.choice.racked) place(state, state.choice.racked, cell);
  else moveTile(state, chosenCells(state)[0], cell);
  clear(state);
}

/** @type {(state: State, cells: Cell[]) => void} A word's joints stay, as they do when it is taken by name. */
export function takeBack(state, cells) {
  const laid = cells.filter((cell) => tileAt(state, cell));
  const taken = laid.length > 1 ? laid.filter((cell) => !state.choice.joints.has(key(cell))) : laid;
  if (taken.length) {
    /** @type {Carry[]} */
    const carries = taken.map((cell) => [tileAt(state, cell), cell, null]);
    arrange(state, carries);
    chooseTiles(state, []);
  } else if (laid.length) {
    state.outside.tell({ kind: "refusal", text: tr("Each of those is in another word too. Take them one at a time.") });
  }
}

/** @param {State} state Turns the chosen tiles or, if there is only one, the arrow that leads on from it. */
export function turnChosen(state) {
  const [cells, start] = [chosenCells(state), arrow(state)];
  if (cells.length === 1 && start) {
    const cursor = firstEmpty(state, cells[0], !start.across);
    pointAt(state, cursor, !start.across);
    return state.outside.reveal([cursor]);
  }
  if (cells.length < 2) return;
  const [targets, before] = [turned(state.grid, cells), pieces(state.grid.keys()).length];
  moveTogether(state, cells, targets);
  state.outside.reveal(targets);
  if (pieces(state.grid.keys()).length > before) {
    const text = tr("Turned. To join up, drop a letter on the same letter.");
    state.outside.tell({ kind: "reply", text });
  }
}

/** @type {(state: State, face: string) => void} One on the rack stays chosen, as it is likely to be placed next. */
export function turnCube(state, face) {
  const [tile, cell = null] = [chosenTile(state), ...chosenCells(state)];
  if (arrange(state, [[tile, cell, cell, face]])) chooseTiles(state, [], { racked: cell ? "" : showing(tile, face) });
}

/** @param {State} state Asks anew what the chosen wild on the grid stands for. */
export function changeWild(state) {
  const [cell] = chosenCells(state);
  if (cell) moveTile(state, cell, cell);
}

/** @type {(state: State, tile: Tile, face?: string) => void} Lays a rack tile at the arrow, and moves the arrow on. */
export function lay(state, tile, face = tile[0]) {
  const [start, { trail }] = [arrow(state), state.choice];
  if (!start) return;
  const cell = firstEmpty(state, start.cell, start.across);
  if (face === WILD) return state.outside.askLetter(cell, null, (letter) => lay(state, tile, letter));
  if (!arrange(state, [face === tile[0] ? [tile, null, cell] : [tile, null, cell, face]], trail.at(-1))) return;
  const cursor = step(cell, start.across);
  pointAt(state, cursor, start.across);
  change(state, { trail: [...trail, cell] });
  state.outside.reveal([cursor]);
}

/** @param {State} state Takes back the last tile that was laid at the arrow. */
export function unlay(state) {
  const { cursor, across } = state.choice;
  const trail = state.choice.trail.filter((cell) => tileAt(state, cell));
  const cell = trail.pop() ?? (cursor && step(cursor, across, -1));
  if (!cell) return;
  if (tileAt(state, cell)) arrange(state, [[tileAt(state, cell), cell, null]], trail.length ? cell : undefined);
  change(state, { cursor: cell, trail });
  state.outside.reveal([cell]);
}
