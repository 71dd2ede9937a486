// Draws every seat's grid for a watcher, each sized to fit its panel.

import { bounds } from "./cells.js";
import { byId, element, putAt, tileElement } from "./dom.js";
import { state } from "./state.js";

/** @type {string[]} What each panel shows, so that only those that have changed are made again. */
const drawn = [];

export function drawWatched() {
  const { grids, table } = state;
  const area = byId("watched");
  if (table?.phase !== "playing") return; // the last grids stay, beneath the result
  const seats = grids ?? [];
  while (area.children.length > seats.length) area.lastElementChild?.remove();
  drawn.length = seats.length;
  area.dataset.few = String(seats.length <= 2);
  seats.forEach((seat, index) => {
    if (drawn[index] === JSON.stringify(seat)) return;
    drawn[index] = JSON.stringify(seat);
    if (area.children[index]) area.children[index].replaceWith(panel(seat));
    else area.append(panel(seat));
  });
}

/** @param {Watched} seat */
function panel({ name, grid }) {
  const [made, mat, tiles] = [element("section"), element("div", "mat"), element("div")];
  made.append(element("h2", "", name), mat);
  if (!grid.length) return made;
  const { left, top, right, bottom } = bounds(grid.map(([x, y]) => [x, y]));
  const [columns, rows] = [right - left + 1, bottom - top + 1];
  Object.assign(tiles.style, {
    fontSize: `min(44px, ${94 / columns}cqw, ${94 / rows}cqh)`,
    width: `${columns}em`,
    height: `${rows}em`,
  });
  for (const [x, y, tile] of grid) putAt(tiles.appendChild(tileElement("div", tile)), [x - left, y - top]);
  mat.append(tiles);
  return made;
}
