// What the page shows: the server's last view, with the edits that it has yet to confirm laid on top.
//
// An edit is never undone here. Each new view drops the edits that it covers, and the rest are laid on it afresh. So a
// refused edit simply disappears, and a peel or a teammate's move slips in beneath those that are still on their way.

import { faces, key } from "./cells.js";
import { redraw } from "./frame.js";

export const state = {
  /** @type {Connection} */
  connection: "connecting",
  watching: false,
  /** @type {Table | null} */
  table: null,
  /** When `table` came, which its clocks count from. It is 0 until the first view. */
  heardAt: 0,
  /** @type {You | null} */
  you: null,
  /** @type {Seat | null} */
  seat: null,
  /** @type {Watched[] | null} */
  grids: null,
  /** @type {Numbered[]} */
  unconfirmed: [],
  /** @type {Grid} */
  grid: new Map(),
  /** @type {Tile[]} */
  rack: [],
  /** @type {Cell[]} The tiles of the last move. */
  last: [],
};

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener Called whenever the grid and rack have been worked out again. */
export function onSettled(listener) {
  listeners.push(listener);
}

export const canPlay = () =>
  state.table?.phase === "playing" &&
  !!state.seat &&
  !state.seat.out &&
  !["dead", "displaced"].includes(state.connection);

/** Works out the grid and rack. */
export function settle() {
  const { seat, table } = state;
  state.grid = new Map(seat?.grid.map(([x, y, tile]) => [key([x, y]), tile]));
  state.rack = [...(seat?.rack ?? [])];
  state.last = seat?.last ?? [];
  for (const message of state.unconfirmed) {
    if (String(message.hand) !== String(table?.hand)) continue;
    if (message.type === "dump") takeFrom(state.rack, message.tile);
    const after = message.type === "arrange" && arranged(message.tiles);
    if (after) Object.assign(state, after);
  }
  for (const listener of listeners) listener();
  redraw("tiles", "panels");
}

/** @param {Carry[]} carries Returns what they would leave, or null if a tile has gone or its target is taken. */
export function arranged(carries) {
  const [grid, rack] = [new Map(state.grid), [...state.rack]];
  for (const [tile, source] of carries) {
    const found = source ? faces(grid.get(key(source)) ?? "") === faces(tile) : takeFrom(rack, tile);
    if (!found) return null;
    if (source) grid.delete(key(source));
  }
  for (const [tile, , target] of carries) {
    if (!target) rack.push(tile);
    else if (grid.has(key(target))) return null;
    else grid.set(key(target), tile);
  }
  return { grid, rack, last: carries.flatMap(([, , target]) => (target ? [target] : [])) };
}

/** @type {(rack: Tile[], tile: Tile) => boolean} */
function takeFrom(rack, tile) {
  const index = rack.findIndex((other) => faces(other) === faces(tile));
  if (index >= 0) rack.splice(index, 1);
  return index >= 0;
}
