// Draws the tiles on the table, with their marks, and the cursor.

import { bounds, cellName, cellOf, key, plus, run } from "./cells.js";
import { choice } from "./choice.js";
import { byId, putAt, setAttribute, showTile, tileElement } from "./dom.js";
import { held } from "./held.js";
import { arrowCell, onward } from "./moves.js";
import { state } from "./state.js";

/** @type {Map<string, {node: HTMLElement, looks: string}>} */
const drawn = new Map();

export function drawGrid() {
  for (const [at, { node }] of drawn) {
    if (state.grid.has(at)) continue;
    node.remove();
    drawn.delete(at);
  }
  const marks = Object.entries(marked());
  const shift = state.seat?.shift ?? [0, 0];
  for (const [at, tile] of state.grid) {
    const own = marks.filter(([, cells]) => cells.has(at)).map(([mark]) => mark);
    const entry = drawn.get(at) ?? add(at, tile);
    const looks = String([tile, shift, own]);
    if (entry.looks === looks) continue;
    entry.looks = looks;
    entry.node.className = ["tile", ...own].join(" ");
    showTile(entry.node, tile);
    setAttribute(entry.node, "aria-label", `${tile[0]}, ${cellName(plus(cellOf(at), shift))}`);
    setAttribute(entry.node, "aria-pressed", own.includes("chosen"));
    setAttribute(
      entry.node,
      "aria-describedby",
      own
        .filter((mark) => mark in DESCRIBED)
        .map((mark) => DESCRIBED[mark])
        .join(" "),
    );
  }
  drawCursor();
  byId("invitation").hidden = !state.seat || state.grid.size > 0 || !!choice.cursor || !!held || !!state.table?.result;
}

/** @type {Record<string, string>} */
const DESCRIBED = { bad: "is-bad", loose: "is-loose" };

/** @type {(at: string, tile: Tile) => {node: HTMLElement, looks: string}} */
function add(at, tile) {
  const entry = { node: tileElement("button", tile), looks: "" };
  entry.node.tabIndex = -1;
  entry.node.dataset.cell = at;
  putAt(entry.node, cellOf(at));
  byId("tiles").append(entry.node);
  drawn.set(at, entry);
  return entry;
}

/** The server's marks stay only on what no unconfirmed edit has changed. */
function marked() {
  const { grid, seat } = state;
  const stillBad = (seat?.bad ?? []).filter(({ word, cells }) => {
    const now = run(grid, cells[0], cells[0][1] === cells[1][1]);
    return String(now) === String(cells) && now.map((cell) => grid.get(key(cell))?.[0]).join("") === word;
  });
  return {
    bad: new Set(stillBad.flatMap(({ cells }) => cells.map(key))),
    loose: new Set(seat?.loose.map(key)),
    last: new Set(state.last.map(key)),
    chosen: new Set(choice.tiles.keys()),
    lifted: new Set(held?.cells.map(key)),
  };
}

function drawCursor() {
  const [cursor, outline, start] = [byId("cursor"), byId("block"), onward()];
  const { cell, across } = start ?? { cell: arrowCell(), across: choice.across };
  cursor.hidden = !cell || !!held;
  if (cell) {
    putAt(cursor, cell);
    cursor.className = state.grid.has(key(cell)) ? "" : across ? "across" : "down";
    cursor.classList.toggle("onward", !!start);
  }
  outline.hidden = !choice.block;
  if (choice.block) {
    const { left, top, right, bottom } = bounds(choice.block);
    putAt(outline, [left, top]);
    Object.assign(outline.style, { width: `${right - left + 1}em`, height: `${bottom - top + 1}em` });
  }
}
