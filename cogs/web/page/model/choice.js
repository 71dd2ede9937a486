// What the player has singled out: tiles on the grid, a tile on the rack, or the cell where the next tile goes.

import { block, branch, cellOf, crossings, key, likelyAcross, neighbours, piece, same, step, word } from "./cells.js";
import { seams, tileAt } from "./layout.js";

/** @type {Reach[]} */
const REACHES = ["branch", "word", "all"];

/** @type {() => Choice} */
export const noChoice = () => ({
  tiles: new Map(),
  around: null,
  joints: new Set(),
  holes: new Map(),
  racked: "",
  cursor: null,
  across: true,
  trail: [],
  block: null,
});

/** @param {State} state */
export const chosenCells = ({ choice }) => [...choice.tiles.keys()].map(cellOf);

/** @param {State} state The one tile that is chosen, on the rack or the grid, or "". */
export const chosenTile = ({ choice }) =>
  choice.racked || (choice.tiles.size === 1 ? [...choice.tiles.values()][0] : "");

/** @type {(state: State, parts: Partial<Choice>) => void} A choice is replaced whole, so an old one can be put back. */
export function change(state, parts) {
  state.choice = { ...state.choice, ...parts };
}

/** @param {State} state */
export function clear(state) {
  state.choice = noChoice();
}

/** @type {(state: State, cells: Cell[], parts?: Partial<Choice>) => void} Only the keys' cursor outlasts it. */
export function chooseTiles(state, cells, parts = {}) {
  const { cursor, across } = state.usingKeys ? state.choice : noChoice();
  const tiles = new Map(cells.map((cell) => [key(cell), tileAt(state, cell)]));
  state.choice = { ...noChoice(), cursor, across, tiles, ...parts };
}

/** @type {(state: State, corner: Cell, opposite: Cell) => void} */
export function chooseBlock(state, corner, opposite) {
  chooseTiles(state, block(state.grid, corner, opposite), { block: [corner, opposite] });
}

/** @type {(state: State, cell: Cell) => void} */
export function toggle(state, cell) {
  const { tiles, joints, holes } = state.choice;
  const others = chosenCells(state).filter((each) => !same(each, cell));
  const kept = new Set([...joints].filter((at) => at !== key(cell)));
  chooseTiles(state, tiles.has(key(cell)) ? others : [...others, cell], { joints: kept, holes });
}

/** @type {(state: State, cell: Cell, reach: Reach) => {cells: Cell[], joints: Cell[]}} */
function reached(state, cell, reach) {
  const cells = word(state.grid, cell);
  if (reach === "word") return { cells, joints: crossings(state.grid, seams(state), cells) };
  return reach === "branch" ? branch(state.grid, seams(state), cells) : { cells: piece(state.grid, cell), joints: [] };
}

/** @type {(state: State, cell: Cell, reach?: Reach) => void} */
export function chooseAround(state, cell, reach = "branch") {
  const { cells, joints } = reached(state, cell, reach);
  chooseTiles(state, cells, { around: { cell, reach }, joints: new Set(joints.map(key)) });
}

/** @param {State} state The next reach from the tile that was held which would choose other tiles, if any would. */
export function otherReach(state) {
  const { around, tiles } = state.choice;
  if (!around) return undefined;
  const later = [1, 2].map((by) => REACHES[(REACHES.indexOf(around.reach) + by) % REACHES.length]);
  return later.find((reach) => reached(state, around.cell, reach).cells.length !== tiles.size);
}

/** @param {State} state */
export function switchReach(state) {
  const [{ around }, reach] = [state.choice, otherReach(state)];
  if (around && reach) chooseAround(state, around.cell, reach);
}

/** @type {(state: State, cell: Cell, across?: boolean) => void} */
export function pointAt(state, cursor, across = likelyAcross(state.grid, cursor)) {
  state.choice = { ...noChoice(), cursor, across };
}

/** @type {(state: State, from: Cell, across: boolean) => Cell} */
export function firstEmpty(state, from, across) {
  let cell = from;
  while (tileAt(state, cell)) cell = step(cell, across);
  return cell;
}

/**
 * Where the arrow is drawn, and which way: at the cursor, past any tiles that a word would step over, or else leading
 * on from the one chosen tile.
 * @type {(state: State) => {cell: Cell, across: boolean} | null}
 */
export function arrow(state) {
  const { cursor, across, trail, block, tiles } = state.choice;
  if (cursor) return { cell: trail.length ? firstEmpty(state, cursor, across) : cursor, across };
  if (block || tiles.size !== 1) return null;
  const [from] = chosenCells(state);
  const onward = likelyAcross(state.grid, from);
  return { cell: firstEmpty(state, from, onward), across: onward };
}

/** @param {State} state The empty cells at which a tap puts the one chosen tile: those beside another tile. */
export function targets(state) {
  if (!chosenTile(state) || state.choice.cursor || state.choice.block) return [];
  const others = [...state.grid.keys()].filter((at) => !state.choice.tiles.has(at));
  const beside = [...new Set(others.map(cellOf).flatMap(neighbours).map(key))].map(cellOf);
  const onward = arrow(state)?.cell ?? null;
  return beside.filter((cell) => !tileAt(state, cell) && !same(cell, onward));
}

/** @param {State} state Tiles are chosen together, so if an undo or a teammate has moved any, none is still chosen. */
export function prune(state) {
  const { tiles, racked } = state.choice;
  if ([...tiles].some(([at, tile]) => state.grid.get(at) !== tile)) chooseTiles(state, []);
  if (racked && !state.rack.includes(racked)) change(state, { racked: "" });
}
