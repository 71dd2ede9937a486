// Draws the rack, and knows where on the screen each of its places is.

import { choice } from "./choice.js";
import { byId, putAt, setAttribute, setText, showTile, tileElement } from "./dom.js";
import { redraw } from "./frame.js";
import { held } from "./held.js";
import { pages, perPage, rack, racked, reshape, rows } from "./rack.js";

const [SMALLEST, LARGEST] = [44, 54]; // pixels to a place

/** @type {Map<Racked, HTMLElement>} */
const drawn = new Map();
/** @type {Racked | null} The one tile that Tab stops at. */
let tabStop = null;
let takesFocus = false;
let size = SMALLEST;

/** Call it when the window has changed. Beside the table the rack has a fixed height, and beneath it, it can grow. */
export function measureRack() {
  const area = byId("rack");
  if (!area.clientWidth) return;
  const beside = getComputedStyle(area).getPropertyValue("--beside") === "1";
  const columns = Math.max(
    4,
    Math.floor((area.clientWidth - 4) / (innerWidth >= 1000 && !beside ? LARGEST : SMALLEST)),
  );
  size = Math.min(LARGEST, Math.floor((area.clientWidth - 4) / columns));
  if (beside)
    size = Math.max(SMALLEST, Math.min(size, Math.floor(area.clientHeight / Math.floor(area.clientHeight / SMALLEST))));
  const mostRows = Math.max(
    1,
    Math.min(beside ? 8 : 4, Math.floor((beside ? area.clientHeight : innerHeight / 3.6) / size)),
  );
  reshape(columns, beside ? mostRows : Math.min(mostRows, columns < 16 ? 2 : 1), mostRows);
}

/** @param {Point} point The nearest place to it. */
export function placeAt(point) {
  const { left, top } = byId("places").getBoundingClientRect();
  const within = (/** @type {number} */ at, /** @type {number} */ count) =>
    Math.max(0, Math.min(count - 1, Math.floor(at / size)));
  const index =
    rack.page * perPage() + within(point.y - top, rows()) * rack.columns + within(point.x - left, rack.columns);
  return Math.min(index, rack.places.length - 1);
}

/** @param {number} index Its column and row. */
export const spotOf = (index) =>
  /** @type {Cell} */ ([index % rack.columns, Math.floor((index % perPage()) / rack.columns)]);

/** @param {Racked} tile */
export function focusPlace(tile) {
  [tabStop, takesFocus] = [tile, true];
  rack.page = Math.floor(rack.places.indexOf(tile) / perPage());
  redraw("tiles");
}

export function drawRack() {
  const places = byId("places");
  Object.assign(places.style, { fontSize: `${size}px`, width: `${rack.columns}em`, height: `${rows()}em` });
  for (const [tile, node] of drawn) {
    if (rack.places.includes(tile)) continue;
    node.remove();
    drawn.delete(tile);
  }
  const isShown = (/** @type {Racked} */ tile) => Math.floor(rack.places.indexOf(tile) / perPage()) === rack.page;
  const shown = racked().filter(isShown);
  if (!tabStop || !shown.includes(tabStop)) tabStop = shown[0] ?? null;
  rack.places.forEach((tile, index) => {
    if (!tile) return;
    const node = drawn.get(tile) ?? places.appendChild(tileElement("button", tile.tile));
    drawn.set(tile, node);
    showTile(node, tile.tile);
    putAt(node, spotOf(index));
    Object.assign(node, { hidden: !shown.includes(tile), tabIndex: tile === tabStop ? 0 : -1 });
    node.dataset.place = String(index);
    node.classList.toggle("fresh", !!tile.fresh);
    node.classList.toggle("chosen", choice.racked === tile);
    node.classList.toggle("lifted", held?.racked === tile);
    setAttribute(node, "aria-label", `${tile.tile[0]}, rack`);
    setAttribute(node, "aria-pressed", choice.racked === tile);
    if (tile.tile.length > 1) setAttribute(node, "title", `Also ${[...tile.tile.slice(1)].join(" ")}`);
  });
  if (takesFocus && tabStop) drawn.get(tabStop)?.focus();
  takesFocus = false;
  const elsewhere = racked().length - shown.length;
  byId("more-tiles").hidden = pages() < 2 || !elsewhere;
  setText(byId("more-tiles"), `${elsewhere} more ›`);
}
