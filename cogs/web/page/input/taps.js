// What a tap means, which depends on what is chosen.

import { key, same } from "../model/cells.js";
import { arrow, change, chooseTiles, chosenTile, clear, pointAt, targets, toggle } from "../model/choice.js";
import { FACE_DOWN } from "../model/held.js";
import { tileAt } from "../model/layout.js";
import { lay, moveChosenTo, takeBack } from "../model/moves.js";
import { tr } from "../text.js";

const DOUBLE_TAP = 350; // milliseconds

/** @type {(state: State, cell: Cell, time: number) => void} */
export function tapCell(state, cell, time) {
  const [at, { tiles }, { lastTap }] = [key(cell), state.choice, state];
  state.lastTap = { at: "", time };
  if (!tileAt(state, cell)) tapEmpty(state, cell);
  else if (tiles.has(at) && lastTap.at === at && time - lastTap.time < DOUBLE_TAP) takeBack(state, [cell]);
  else if (tiles.size > 1 || tiles.has(at)) toggle(state, cell);
  else {
    state.lastTap.at = at;
    chooseTiles(state, [cell]);
  }
}

/** @type {(state: State, cell: Cell) => void} A chosen tile goes to a marked cell, and any other cell lets go of it. */
function tapEmpty(state, cell) {
  const [{ tiles, racked, cursor }, shown] = [state.choice, arrow(state)];
  const isFirst = !!racked && !state.grid.size;
  if (shown && same(cell, shown.cell)) pointAt(state, cell, cursor ? !shown.across : shown.across);
  else if (isFirst || targets(state).some((target) => same(target, cell))) moveChosenTo(state, cell);
  else if (chosenTile(state) || tiles.size) clear(state);
  else pointAt(state, cell);
}

/** @type {(state: State, tile: Tile) => void} "" is a gap, where a tap is only a slip. */
export function tapRack(state, tile) {
  const { racked } = state.choice;
  state.lastTap.at = "";
  if (tile === FACE_DOWN) state.outside.tell({ kind: "reply", text: tr("Drag that tile out to peel, or press Peel.") });
  else if (!state.rack.includes(tile)) return;
  else if (arrow(state) && state.choice.tiles.size < 2) lay(state, tile);
  else {
    clear(state);
    change(state, { racked: racked === tile ? "" : tile });
  }
}
