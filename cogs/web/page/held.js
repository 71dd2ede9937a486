// Tiles in the air, between being picked up and put down. Nothing is changed or sent until they land.

import { centreOf } from "./camera.js";
import { faces, minus } from "./cells.js";
import { chooseTiles } from "./choice.js";
import { redraw } from "./frame.js";
import { dump, place, slide, takeBack, tileAt } from "./moves.js";
import { tell } from "./notes.js";
import * as rack from "./rack.js";
import { canPlay } from "./state.js";

/**
 * @typedef {{to: "table", cell: Cell} | {to: "rack", index: number} | {to: "bunch" | "nowhere"}} Landing
 * @typedef {object} Held
 * @property {Racked | null} racked The tile, if it came from the rack.
 * @property {Cell[]} cells Where the tiles came from, if from the grid.
 * @property {Tile[]} tiles
 * @property {Cell} grip The cell of the tile by which they are held.
 * @property {Point} point Where that tile's centre is drawn.
 * @property {Landing} landing
 */

/** @type {Held | null} */
export let held = null;

/**
 * @param {Racked | null} racked
 * @param {Cell[]} cells
 * @param {Cell} grip
 */
export function pickUp(racked, cells, grip = [0, 0]) {
  const tiles = racked ? [racked.tile] : cells.map(tileAt);
  held = { racked, cells, tiles, grip, point: centreOf(grip), landing: { to: "nowhere" } };
  redraw("tiles", "held");
}

/**
 * @param {Point} point
 * @param {Landing} landing
 */
export function holdAt(point, landing) {
  if (held) Object.assign(held, { point, landing });
  redraw("held");
}

export function letGo() {
  held = null;
  redraw("tiles", "held");
}

export function putDown() {
  if (!held) return;
  const { racked, cells, tiles, grip, landing } = held;
  letGo();
  if (!canPlay() || landing.to === "nowhere") return;
  const gone = racked
    ? !rack.racked().includes(racked)
    : cells.some((cell, index) => faces(tileAt(cell)) !== faces(tiles[index]));
  if (gone) return tell({ kind: "refusal", text: "That was moved while you held it." });
  if (landing.to === "table") {
    if (racked) place(racked, landing.cell);
    else slide(cells, minus(landing.cell, grip));
  } else if (landing.to === "rack") {
    if (racked) {
      rack.take(racked);
      rack.put(racked, landing.index);
    } else takeBack(cells, landing.index);
    chooseTiles([]);
  } else dump(racked, cells);
}
