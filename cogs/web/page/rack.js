// The order of the rack, which is the page's own business.
//
// A tile that is taken leaves a gap, so that the rest stay where the next tap expects them. Gaps close on Sort and
// Shuffle. A rack that outgrows its room is shown a page at a time.

import { faces } from "./cells.js";
import { redraw } from "./frame.js";

export const rack = {
  /** @type {(Racked | null)[]} Always whole rows. */
  places: [],
  columns: 8,
  leastRows: 1,
  mostRows: 4,
  page: 0,
};

/** @type {Tile[]} What each place last held, so that a tile which is taken back returns to its gap. */
let lastHeld = [];
let arrivals = 0;

export const racked = () => rack.places.filter((place) => place !== null);
export const rows = () => Math.min(rack.mostRows, rack.places.length / rack.columns);
export const perPage = () => rack.mostRows * rack.columns;
export const pages = () => Math.ceil(rack.places.length / perPage());

/** @param {Racked[]} tiles */
function layOut(tiles) {
  const length = Math.max(rack.leastRows, Math.ceil(tiles.length / rack.columns)) * rack.columns;
  rack.places = Array.from({ length }, (_, index) => tiles[index] ?? null);
  rack.page = 0;
  lastHeld = [];
  redraw("tiles", "panels");
}

/** @type {(columns: number, leastRows: number, mostRows: number) => void} */
export function reshape(columns, leastRows, mostRows) {
  const reflow = columns !== rack.columns || leastRows !== rack.leastRows || !rack.places.length;
  Object.assign(rack, { columns, leastRows, mostRows, page: 0 });
  if (reflow) layOut(racked());
  redraw("tiles", "panels");
}

/** Vowels first, as in the pictures. */
export function sort() {
  const order = (/** @type {Racked} */ { tile }) => ("AEIOU".includes(tile[0]) ? 0 : 100) + tile.charCodeAt(0);
  layOut(racked().sort((a, b) => order(a) - order(b)));
}

export function shuffle() {
  const [left, shuffled] = [racked(), /** @type {Racked[]} */ ([])];
  while (left.length) shuffled.push(...left.splice(Math.floor(Math.random() * left.length), 1));
  layOut(shuffled);
}

export function turnPage() {
  rack.page = (rack.page + 1) % pages();
  redraw("tiles", "panels");
}

/** @param {Racked} taken Returns the place that it had. */
export function take(taken) {
  const index = rack.places.indexOf(taken);
  if (index >= 0) [rack.places[index], lastHeld[index]] = [null, taken.tile];
  return index;
}

/** @type {(tile: Tile, index?: number) => void} */
export function add(tile, index) {
  put({ tile, arrival: ++arrivals }, index);
}

/** @type {(tile: Racked, index?: number) => void} Tiles that are in the way move up, toward the nearest gap. */
export function put(tile, index = -1) {
  const gaps = rack.places.flatMap((place, at) => (place ? [] : [at]));
  if (!gaps.length) {
    // The rack grows upward, so a new row goes on top, and the tiles that are there stay still.
    const [row, onTop] = [Array(rack.columns).fill(null), rows() < rack.mostRows];
    rack.places = onTop ? [...row, ...rack.places] : [...rack.places, ...row];
    lastHeld = [];
    return put(tile, onTop && index >= 0 ? index + rack.columns : index);
  }
  const inSight = gaps.find((gap) => Math.floor(gap / perPage()) === rack.page);
  const wanted = index >= 0 ? index : (gaps.find((gap) => lastHeld[gap] === tile.tile) ?? inSight ?? gaps[0]);
  rack.places.splice(gaps.sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))[0], 1);
  rack.places.splice(wanted, 0, tile);
  redraw("tiles");
}

/** @param {Tile[]} tiles Makes the rack hold just these, and moves none that it has. Returns those it adds. */
export function match(tiles) {
  const [missing, before] = [[...tiles], arrivals];
  for (const place of racked().sort((a, b) => a.arrival - b.arrival)) {
    const index = missing.findIndex((tile) => faces(tile) === faces(place.tile));
    if (index >= 0) [place.tile] = missing.splice(index, 1);
    else take(place);
  }
  for (const tile of missing) add(tile);
  const shown = rack.places.slice(rack.page * perPage(), (rack.page + 1) * perPage());
  const spareRows = rack.places.length > rack.leastRows * rack.columns;
  if (spareRows && !shown.some(Boolean)) layOut(racked());
  return racked().filter(({ arrival }) => arrival > before);
}

/**
 * The server says which letters are new, but not which copies. Only a tile that was just `drawn` gains the mark.
 * @type {(letters: Tile[], drawn: Racked[]) => void}
 */
export function markFresh(letters, drawn) {
  const wanted = letters.map(faces);
  for (const place of racked().sort((a, b) => b.arrival - a.arrival)) {
    const index = place.fresh || drawn.includes(place) ? wanted.indexOf(faces(place.tile)) : -1;
    place.fresh = index >= 0;
    if (place.fresh) wanted.splice(index, 1);
  }
}
