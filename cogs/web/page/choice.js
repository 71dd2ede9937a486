// What the player has singled out: tiles on the grid, a tile on the rack, or the cell where the next tile goes.

import { branch, cellOf, faces, key, likelyAcross, piece, word } from "./cells.js";
import { redraw } from "./frame.js";
import { rack } from "./rack.js";
import { canPlay, state } from "./state.js";

export const choice = {
  /** @type {Grid} */
  tiles: new Map(),
  /** @type {"word" | "branch" | ""} What a long press made of `tiles`, if another would widen it. */
  reach: "",
  /** @type {Racked | null} */
  racked: null,
  /** @type {Cell | null} */
  cursor: null,
  across: true,
  /** @type {Cell[]} The tiles laid at the cursor, for taking back one by one. */
  trail: [],
  /** @type {[Cell, Cell] | null} The corners of a block that is being marked out. */
  block: null,
};

export const chosenCells = () => [...choice.tiles.keys()].map(cellOf);

/** @param {Partial<typeof choice>} parts */
export function change(parts) {
  Object.assign(choice, parts);
  redraw("tiles", "panels");
}

export function clear() {
  change({ tiles: new Map(), racked: null, cursor: null, trail: [], block: null });
}

/** @param {Cell[]} cells */
export function chooseTiles(cells) {
  choice.reach = "";
  change({
    tiles: new Map(cells.map((cell) => [key(cell), state.grid.get(key(cell)) ?? ""])),
    racked: null,
    trail: [],
  });
}

/** @param {Cell} cell */
export function toggle(cell) {
  const others = chosenCells().filter((each) => key(each) !== key(cell));
  chooseTiles(choice.tiles.has(key(cell)) ? others : [...others, cell]);
}

/** @param {Cell} cell Chooses its word; if that is chosen, its branch; and then all that it is joined to. */
export function widen(cell) {
  const { grid } = state;
  const [cells, again] = [chosenCells(), choice.tiles.size > 1 && choice.tiles.has(key(cell))];
  if (again && !choice.reach) return; // a block, which they are only slow to start dragging
  const hanging = again && choice.reach === "word" ? branch(grid, cells) : [];
  clear();
  chooseTiles(again ? (hanging.length ? hanging : piece(grid, cell)) : word(grid, cell));
  choice.reach = again ? (hanging.length ? "branch" : "") : "word";
}

/** @param {Cell} cell */
export function pointAt(cell) {
  clear();
  change({ cursor: cell, across: likelyAcross(state.grid, cell) });
}

/** Lets go of any tile that is no longer where it was chosen, as after an undo or a teammate's move. */
export function prune() {
  if (!canPlay()) return clear();
  for (const [at, tile] of choice.tiles) if (faces(state.grid.get(at) ?? "") !== faces(tile)) choice.tiles.delete(at);
  if (!rack.places.includes(choice.racked)) choice.racked = null;
}
