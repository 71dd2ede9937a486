// Turns what the player does into messages. Whether any of it is allowed is for the server to say.

import { reveal } from "./camera.js";
import { key, likelyAcross, minus, pieces, plus, same, showing, step, turned } from "./cells.js";
import { change, choice, chooseTiles, chosenCells, clear } from "./choice.js";
import { counted } from "./dom.js";
import { tell } from "./notes.js";
import * as rack from "./rack.js";
import { send, unsend } from "./socket.js";
import { arranged, canPlay, settle, state } from "./state.js";

/** @param {Cell} cell */
export const tileAt = (cell) => state.grid.get(key(cell)) ?? "";

/** @param {Carry[]} carries Shows the edit and sends it, unless it changes nothing. Returns whether it could be made. */
function arrange(carries) {
  const after = canPlay() && arranged(carries);
  const gridChanges = carries.some(([, ...cells]) =>
    cells.some((cell) => cell && after && after.grid.get(key(cell)) !== state.grid.get(key(cell))),
  );
  if (after && (gridChanges || String([...after.rack].sort()) !== String([...state.rack].sort()))) {
    send({ type: "arrange", tiles: carries });
  } else settle();
  return !!after;
}

/** @type {(racked: Racked, cell: Cell, face?: string) => void} A tile that is there takes its place on the rack. */
export function place(racked, cell, face = racked.tile[0]) {
  const [gap, there] = [rack.take(racked), tileAt(cell)];
  /** @type {Carry[]} */
  const carries = [[showing(racked.tile, face), null, cell]];
  if (there) {
    rack.add(there, gap);
    carries.push([there, cell, null]);
  }
  arrange(carries);
}

/** @type {(cells: Cell[], by: Cell) => void} One tile swaps with what it lands on. Several send that to the rack. */
export function slide(cells, by) {
  const own = new Set(cells.map(key));
  const targets = cells.map((cell) => plus(cell, by));
  const covered = targets.filter((cell) => tileAt(cell) && !own.has(key(cell)));
  const moved = arrange([
    ...cells.map((cell, index) => /** @type {Carry} */ ([tileAt(cell), cell, targets[index]])),
    ...covered.map((cell) => /** @type {Carry} */ ([tileAt(cell), cell, cells.length > 1 ? null : cells[0]])),
  ]);
  chooseTiles(moved && cells.length > 1 ? targets : []);
  if (moved && covered.length && cells.length > 1) {
    tell({ kind: "reply", text: `${counted(covered.length, "tile")} went back to your rack to make room.` });
  }
}

/** @param {Cell} cell Moves the one chosen tile there. */
export function moveChosenTo(cell) {
  const [from] = chosenCells();
  if (choice.racked) place(choice.racked, cell);
  else slide([from], minus(cell, from));
  clear();
}

/** @type {(cells: Cell[], index?: number) => void} */
export function takeBack(cells, index) {
  const taken = cells.filter(tileAt);
  if (taken.length === 1) rack.add(tileAt(taken[0]), index);
  if (taken.length) arrange(taken.map((cell) => [tileAt(cell), cell, null]));
}

/** Turns the chosen tiles or, if there is only one, the arrow that leads on from it. */
export function turnChosen() {
  const [cells, start] = [chosenCells(), onward()];
  if (start) {
    const [cursor, across] = [firstEmpty(cells[0], !start.across), !start.across];
    change({ tiles: new Map(), cursor, across });
    return reveal([cursor]);
  }
  if (cells.length < 2) return;
  const [targets, before] = [turned(state.grid, cells), pieces(state.grid.keys()).length];
  if (arrange(cells.map((cell, index) => [tileAt(cell), cell, targets[index]]))) chooseTiles(targets);
  reveal(targets);
  if (pieces(state.grid.keys()).length > before) {
    tell({ kind: "reply", text: "Those could not turn and stay joined to the rest. Drag them to join up, or Undo." });
  }
}

/** @type {(from: Cell, across: boolean) => Cell} */
function firstEmpty(from, across) {
  let cell = from;
  while (tileAt(cell)) cell = step(cell, across);
  return cell;
}

/** Where a rack tile would go, and which way its word would run, if one grid tile is chosen and there is no cursor. */
export function onward() {
  if (choice.cursor || choice.block || choice.tiles.size !== 1) return null;
  const across = likelyAcross(state.grid, chosenCells()[0]);
  return { cell: firstEmpty(chosenCells()[0], across), across };
}

/** The one tile that is chosen, on the rack or the grid, or "". */
export const chosenTile = () => choice.racked?.tile ?? (choice.tiles.size === 1 ? tileAt(chosenCells()[0]) : "");

/** @param {string} face Turns the chosen cube. One on the rack stays chosen, as it is likely to be placed next. */
export function turnCube(face) {
  const cell = chosenCells()[0] ?? null;
  arrange([[showing(chosenTile(), face), cell, cell]]);
  if (cell) chooseTiles([]);
}

/** @type {(racked: Racked, face?: string) => void} Lays it at the cursor, or on from the one chosen tile. */
export function lay(racked, face) {
  const from = choice.cursor ?? chosenCells()[0];
  const across = choice.cursor ? choice.across : likelyAcross(state.grid, from);
  const cell = firstEmpty(from, across);
  place(racked, cell, face);
  const cursor = step(cell, across);
  change({ tiles: new Map(), racked: null, cursor, across, trail: [...choice.trail, cell] });
  reveal([cursor]);
}

/** Takes back the last tile that was laid at the cursor. */
export function unlay() {
  const trail = choice.trail.filter(tileAt);
  const cell = trail.pop() ?? (choice.cursor && step(choice.cursor, choice.across, -1));
  if (!cell) return;
  takeBack([cell]);
  change({ cursor: cell, trail });
  reveal([cell]);
}

/** @param {Cell} cell Whether the arrow is drawn there. It is drawn past any tiles that the next one would step over. */
export const isAtArrow = (cell) => same(cell, arrowCell());

export function arrowCell() {
  let cell = choice.cursor;
  while (cell && choice.trail.length && tileAt(cell)) cell = step(cell, choice.across);
  return cell;
}

/** @param {Wish} wish A call means "now", so unlike an edit it is not kept for later. Returns whether it was sent. */
export function call(wish) {
  if (state.connection !== "online") {
    tell({ kind: "refusal", text: "That needs the connection. You can still move tiles." });
    return false;
  }
  send(wish);
  return true;
}

/** @type {(racked: Racked | null, cells: Cell[]) => void} */
export function dump(racked, cells) {
  if (!racked && cells.length !== 1) {
    return tell({ kind: "reply", text: "Drag one tile to the bunch to dump it, and draw three." });
  }
  const tile = racked?.tile ?? tileAt(cells[0]);
  if (state.connection === "online") {
    if (racked) rack.take(racked);
    else takeBack(cells);
  }
  call({ type: "dump", tile });
  clear();
}

export function peelOrBananas() {
  const type = state.seat?.call;
  if (type && canPlay() && !state.unconfirmed.some((message) => message.type === type) && call({ type })) {
    change({ tiles: new Map(), racked: null, trail: [] });
  }
}

export function undo() {
  const laid = choice.trail.at(-1);
  if (!canPlay() || !(unsend() || call({ type: "undo" }))) return;
  if (laid) change({ cursor: laid, trail: choice.trail.slice(0, -1) });
}

export function redo() {
  if (canPlay()) call({ type: "redo" });
}
