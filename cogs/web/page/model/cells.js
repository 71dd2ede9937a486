// Cells, and the shapes that tiles make on a grid.

import { inSense } from "../text.js";

/** @type {Cell} Where a first word starts: M20. */
export const FIRST_CELL = [12, 19];

/** The keys in one column. The server takes no cell that is as much as half of this from A1, so no key is 0. */
const COLUMN = 2 ** 21;
/** What to add to a key for each of its `neighbours`. */
const SIDES = [-COLUMN, COLUMN, -1, 1];

/** @type {(cell: Cell) => Key} A number, as one move looks up thousands, and to make a string for each is slow. */
export const key = (cell) => cell[0] * COLUMN + cell[1] + COLUMN / 2;

/** @type {(key: Key) => Cell} */
export function cellOf(key) {
  const x = Math.floor(key / COLUMN);
  return [x, key - x * COLUMN - COLUMN / 2];
}

/** @type {(cell: Cell, by: Cell) => Cell} */
export const plus = (cell, by) => [cell[0] + by[0], cell[1] + by[1]];

/** @type {(cell: Cell, by: Cell) => Cell} */
export const minus = (cell, by) => [cell[0] - by[0], cell[1] - by[1]];

/** @type {(a: Cell | null, b: Cell | null) => boolean} */
export const same = (a, b) => !!a && !!b && a[0] === b[0] && a[1] === b[1];

/** @type {(cell: Cell, across: boolean, by?: number) => Cell} */
export const step = (cell, across, by = 1) => (across ? [cell[0] + by, cell[1]] : [cell[0], cell[1] + by]);

/** @type {(cell: Cell) => Cell[]} */
export const neighbours = (cell) => [step(cell, true, -1), step(cell, true), step(cell, false, -1), step(cell, false)];

/** @type {(x: number) => string} As in a spreadsheet: 0 is A and 26 is AA. */
export const columnName = (x) =>
  (x >= 26 ? columnName(Math.floor(x / 26) - 1) : "") + String.fromCharCode(65 + (x % 26));

/** @param {Cell} cell Counted from A1. A cell above or left of that has no name until the grid shifts. */
export const cellName = ([x, y]) =>
  x < 0 || y < 0 ? inSense("in place of the name of a cell", "past the edge") : `${columnName(x)}${y + 1}`;

/** @type {(cells: Cell[]) => Box} Both ends are included. */
export function bounds(cells) {
  const [xs, ys] = [cells.map((cell) => cell[0]), cells.map((cell) => cell[1])];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

/** @type {(grid: Grid, corner: Cell, opposite: Cell) => Cell[]} */
export function block(grid, corner, opposite) {
  const { left, top, right, bottom } = bounds([corner, opposite]);
  return [...grid.keys()].map(cellOf).filter(([x, y]) => left <= x && x <= right && top <= y && y <= bottom);
}

/** @type {(grid: Grid, cell: Cell, across: boolean) => Cell[]} The unbroken line of tiles through a tile. */
export function run(grid, cell, across) {
  let at = cell;
  while (grid.has(key(step(at, across, -1)))) at = step(at, across, -1);
  const cells = [];
  for (; grid.has(key(at)); at = step(at, across)) cells.push(at);
  return cells;
}

/** @type {(grid: Grid, cell: Cell) => Cell[]} The word through a tile. Where two cross, the longer. */
export function word(grid, cell) {
  const [across, down] = [run(grid, cell, true), run(grid, cell, false)];
  return down.length > across.length ? down : across;
}

/** @type {(keys: Iterable<Key>) => Cell[][]} The groups that are joined side to side, largest first. */
export function pieces(keys) {
  const unvisited = new Set(keys);
  const found = [];
  for (const first of unvisited) {
    unvisited.delete(first);
    const piece = [first];
    for (const at of piece) for (const side of SIDES) if (unvisited.delete(at + side)) piece.push(at + side);
    found.push(piece.map(cellOf));
  }
  return found.sort((a, b) => b.length - a.length);
}

/** @type {(grid: Grid, cell: Cell) => Cell[]} Every tile that is joined to this one. */
export const piece = (grid, cell) => pieces(grid.keys()).find((cells) => cells.some((each) => same(each, cell))) ?? [];

/** @type {(a: Cell, b: Cell) => string} Names the edge between two cells that lie side by side. */
export const edge = (a, b) => [key(a), key(b)].sort().join("|");

/**
 * The tiles of a word that another word crosses. One that only touches it along a seam does not.
 * @type {(grid: Grid, seams: Set<string>, word: Cell[]) => Cell[]}
 */
export function crossings(grid, seams, word) {
  const own = new Set(word.map(key));
  return word.filter((cell) =>
    neighbours(cell).some((near) => grid.has(key(near)) && !own.has(key(near)) && !seams.has(edge(cell, near))),
  );
}

/**
 * A word and all that hangs from it. Its `joints` are the tiles that it shares with the largest part of the rest.
 * @type {(grid: Grid, seams: Set<string>, word: Cell[]) => {cells: Cell[], joints: Cell[]}}
 */
export function branch(grid, seams, word) {
  const [own, crossed] = [new Set(word.map(key)), new Set(crossings(grid, seams, word).map(key))];
  const whole = piece(grid, word[0]).map(key);
  const [largest = []] = pieces(whole.filter((at) => !own.has(at) || crossed.has(at)));
  const trunk = new Set(largest.map(key));
  return {
    cells: whole.filter((at) => own.has(at) || !trunk.has(at)).map(cellOf),
    joints: word.filter((cell) => trunk.has(key(cell))),
  };
}

/** @type {(grid: Grid, cell: Cell) => boolean} Whether a word is likelier to run across from here than down. */
export function likelyAcross(grid, cell) {
  const touches = (/** @type {boolean} */ across) => [-1, 1].some((by) => grid.has(key(step(cell, across, by))));
  return grid.has(key(cell)) ? !touches(true) || touches(false) : touches(true) || !touches(false);
}

/**
 * Where tiles land when across and down are swapped: at the nearest place where they touch no others, so that they
 * spell just the words that they did.
 * @type {(grid: Grid, cells: Cell[]) => Cell[]}
 */
export function turned(grid, cells) {
  const own = new Set(cells.map(key));
  const isOther = (/** @type {Cell} */ cell) => grid.has(key(cell)) && !own.has(key(cell));
  const [px, py] = [...cells].sort((a, b) => a[0] + a[1] - b[0] - b[1])[0];
  const there = cells.map(([x, y]) => /** @type {Cell} */ ([px + y - py, py + x - px]));
  for (let distance = 0; ; distance++) {
    for (let dx = distance; dx >= -distance; dx--) {
      for (const sign of [1, -1]) {
        const moved = there.map((cell) => plus(cell, [dx, sign * (distance - Math.abs(dx))]));
        if (!moved.some((cell) => isOther(cell) || neighbours(cell).some(isOther))) return moved;
      }
    }
  }
}

/** A wild off the grid. On it, this follows the letter that it stands for. */
export const WILD = "*";

/** @param {Tile} tile */
export const isWild = (tile) => tile.endsWith(WILD);

/** @param {Tile} tile Those of a cube that do not show. No other tile has any. */
export const otherFaces = (tile) => (isWild(tile) ? "" : tile.slice(1));

/** @param {Tile} tile As it is on a rack, where a wild stands for nothing. */
export const offGrid = (tile) => (isWild(tile) ? WILD : tile);

/** @param {Tile} tile What it is however it lies: a cube's letters in order, or a wild. */
export const faces = (tile) => (otherFaces(tile) ? [...tile].sort().join("") : offGrid(tile));

/** @type {(tile: Tile, face: string) => Tile} */
export const showing = (tile, face) => face + faces(tile).replace(face, "");
