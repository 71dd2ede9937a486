// Where the tiles are: the server's last view, with the edits that it has yet to confirm laid on top.
//
// An edit is never undone here. Each new view drops the edits that it covers, and the rest are laid on it afresh. So a
// refused edit simply disappears, and a peel or a teammate's move slips in beneath those that are still on their way.

import { edge, key, offGrid, pieces, same, showing, step } from "./cells.js";

/** @param {State} state */
export const canPlay = ({ table, seat, connection }) =>
  table?.phase === "playing" &&
  !!seat &&
  !seat.out &&
  !seat.powers?.frozen &&
  !["dead", "displaced"].includes(connection);

/** @param {State} state Whether a call of Peel or Bananas would be allowed now. */
export const isDue = (state) => canPlay(state) && !!state.seat?.due && !state.unconfirmed.length;

/** @type {(layout: Layout, cell: Cell) => Tile} "" for an empty cell. */
export const tileAt = ({ grid }, cell) => grid.get(key(cell)) ?? "";

/** @type {(seat: Seat | null) => Layout} */
export const confirmed = (seat) => ({
  grid: new Map(seat?.grid.map(([x, y, tile]) => [key([x, y]), tile])),
  rack: [...(seat?.rack ?? [])],
  last: seat?.last ?? [],
});

/** @type {(state: State) => Layout} */
export function workedOut({ seat, table, unconfirmed }) {
  let layout = confirmed(seat);
  for (const message of unconfirmed) {
    if (!same(message.hand, table?.hand ?? null)) continue;
    if (message.type === "arrange") layout = arranged(layout, message.tiles) ?? layout;
    if (message.type === "dump") {
      const lifted = arranged(layout, [[message.tile, message.from ?? null, null]]);
      if (lifted) layout = { ...lifted, rack: lifted.rack.slice(0, -1) };
    }
  }
  return layout;
}

/** @type {(layout: Layout, carries: Carry[]) => Layout | null} Null if a tile has gone or its target is taken. */
export function arranged(layout, carries) {
  const [grid, rack] = [new Map(layout.grid), [...layout.rack]];
  for (const [tile, source] of carries) {
    if (source ? grid.get(key(source)) !== tile : !rack.includes(tile)) return null;
    if (source) grid.delete(key(source));
    else rack.splice(rack.indexOf(tile), 1);
  }
  for (const [tile, , target, face] of carries) {
    const laid = face ? showing(tile, face) : tile;
    if (!target) rack.push(offGrid(laid));
    else if (grid.has(key(target))) return null;
    else grid.set(key(target), laid);
  }
  return { grid, rack, last: carries.flatMap(([, , target]) => (target ? [target] : [])) };
}

/** @type {(a: Grid, b: Grid) => boolean} */
export const sameGrid = (a, b) => a.size === b.size && [...a.keys()].every((at) => a.get(at) === b.get(at));

/** @type {(state: State) => Cell[]} The server's bad words, but for any that an unconfirmed edit has changed. */
export function badCells(state) {
  return (state.seat?.bad ?? []).flatMap(({ word, cells }) => {
    const across = cells[0][1] === cells[1][1];
    const ends = [step(cells[0], across, -1), step(cells[cells.length - 1], across)];
    const isAsItWas = cells.every((cell, index) => tileAt(state, cell)[0] === word[index]);
    return isAsItWas && !ends.some((cell) => tileAt(state, cell)) ? cells : [];
  });
}

/** @type {(state: State) => Cell[]} */
export const looseCells = ({ seat, grid, unconfirmed }) =>
  unconfirmed.length ? pieces(grid.keys()).slice(1).flat() : (seat?.loose ?? []);

/** @type {(state: State) => Set<string>} The edges of the server's seams, where both tiles are still as it had them. */
export function seams(state) {
  const before = confirmed(state.seat);
  return new Set(
    (state.seat?.seams ?? []).flatMap(([x, y, side]) => {
      const [cell, next] = /** @type {Cell[]} */ ([[x, y], step([x, y], side === "right")]);
      return [cell, next].every((each) => tileAt(state, each) === tileAt(before, each)) ? [edge(cell, next)] : [];
    }),
  );
}
