// What a tap means, which depends on what is chosen.

import { key } from "./cells.js";
import { change, choice, chooseTiles, chosenCells, clear, pointAt, toggle } from "./choice.js";
import { arrowCell, isAtArrow, lay, moveChosenTo, takeBack, tileAt } from "./moves.js";

const DOUBLE_TAP = 350; // milliseconds

let lastChosen = { at: "", time: 0 };

/** @type {(cell: Cell, time: number) => void} */
export function tapCell(cell, time) {
  const at = key(cell);
  const twice = lastChosen.at === at && time - lastChosen.time < DOUBLE_TAP;
  lastChosen = { at: "", time };
  if (choice.racked) moveChosenTo(cell);
  else if (!tileAt(cell)) {
    if (choice.tiles.size === 1) moveChosenTo(cell);
    else if (choice.tiles.size) clear();
    else if (isAtArrow(cell)) change({ cursor: arrowCell(), across: !choice.across });
    else pointAt(cell);
  } else if (twice) {
    takeBack([cell]);
    clear();
  } else {
    lastChosen.at = at;
    if (choice.tiles.size > 1 || choice.tiles.has(at)) return toggle(cell);
    clear();
    chooseTiles([cell]);
  }
}

/** @param {Racked | null} racked Null for a gap. */
export function tapRack(racked) {
  if (!racked) {
    if (choice.cursor) return; // a slip while tapping out a word
    takeBack(chosenCells());
    clear();
  } else if (choice.cursor || choice.tiles.size === 1) lay(racked);
  else change({ tiles: new Map(), racked: choice.racked === racked ? null : racked });
}
