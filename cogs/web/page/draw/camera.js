// Which part of the table is on the screen. Only its own player moves it, or a notice that needs its room.

import { bounds, cellOf, FIRST_CELL, plus } from "../model/cells.js";
import { prefersStill } from "./dom.js";
import { redraw } from "./frame.js";

const [SMALLEST, LARGEST] = [4, 96]; // pixels to a cell
const READABLE = 20; // a pinch stops here, unless the grid needs less to fit
const GLIDE = 200;

/** @type {(camera: Camera, point: Point) => Cell} */
export const cellAt = ({ x, y, size, mat }, point) => [
  Math.floor((point.x - mat.left - x) / size),
  Math.floor((point.y - mat.top - y) / size),
];

/** @type {(camera: Camera, cell: Cell) => Point} In the window. */
export const centreOf = ({ x, y, size, mat }, cell) => ({
  x: mat.left + x + (cell[0] + 0.5) * size,
  y: mat.top + y + (cell[1] + 0.5) * size,
});

/** @type {(camera: Camera) => Point} */
export const middle = ({ mat }) => ({ x: mat.left + mat.width / 2, y: mat.top + mat.height / 2 });

/** @type {(box: Box, point: Point) => boolean} */
export const holds = (box, { x, y }) => box.left <= x && x < box.right && box.top <= y && y < box.bottom;

/** @param {Camera} camera */
export function stop(camera) {
  cancelAnimationFrame(camera.gliding);
  camera.gliding = 0;
}

/** @type {(camera: Camera, dx: number, dy: number) => void} */
export function pan(camera, dx, dy) {
  camera.x += dx;
  camera.y += dy;
  redraw("camera");
}

/** @type {(state: State, factor: number, about: Point) => void} What is under `about` stays there. */
export function zoom({ camera, grid }, factor, about) {
  const { x, y, mat } = camera;
  const least = Math.min(READABLE, camera.size, sizeToFit(gridCells(grid), mat.width, mat.height));
  const size = Math.max(least, Math.min(LARGEST, camera.size * factor));
  const grown = size / camera.size - 1;
  camera.size = size;
  pan(camera, (x - (about.x - mat.left)) * grown, (y - (about.y - mat.top)) * grown);
}

/** @param {Grid} grid */
const gridCells = (grid) => (grid.size ? [...grid.keys()].map(cellOf) : [FIRST_CELL, plus(FIRST_CELL, [4, 0])]);

/** @type {(cells: Cell[], width: number, height: number) => number} */
function sizeToFit(cells, width, height) {
  const { left, top, right, bottom } = bounds(cells);
  return Math.max(SMALLEST, Math.min(width / (right - left + 3), height / (bottom - top + 3)));
}

/** @type {(camera: Camera, cell: Cell) => boolean} Whether all of it is on the mat. */
export function isInSight(camera, cell) {
  const [{ x, y }, half] = [centreOf(camera, cell), camera.size / 2];
  return [-half, half].every((by) => holds(camera.mat, { x: x + by, y: y + by }));
}

/** @param {State} state Shows every tile, a hint's marks and `also` some cells, with room to build on. */
export function fit({ camera, grid, hinted }, { atOnce = false, also = /** @type {Cell[]} */ ([]) } = {}) {
  const cells = [...gridCells(grid), ...hinted, ...also];
  const { left, top, right, bottom } = bounds(cells);
  const { width, height } = camera.mat;
  const size = Math.min(Math.min(width, height) < 500 ? 40 : 52, sizeToFit(cells, width, height));
  const [x, y] = [(width - (left + right + 1) * size) / 2, (height - (top + bottom + 1) * size) / 2];
  glide(camera, { x, y, size }, atOnce);
}

/** @type {(state: State, cells: Cell[]) => void} Pans as little as will bring them into sight, with a cell to spare. */
export function reveal(state, cells) {
  if (!cells.length) return;
  const { left, top, right, bottom } = bounds(cells);
  const { x, y, size, mat } = state.camera;
  /** @type {(at: number, first: number, last: number, room: number) => number} */
  const within = (at, first, last, room) => Math.max((0.5 - first) * size, Math.min(at, room - (last + 1.5) * size));
  if ((right - left + 2) * size > mat.width || (bottom - top + 2) * size > mat.height) fit(state, { also: cells });
  else
    glide(state.camera, { x: within(x, left, right, mat.width), y: within(y, top, bottom, mat.height), size }, false);
}

/** @type {(camera: Camera, to: {x: number, y: number, size: number}, atOnce: boolean) => void} */
function glide(camera, to, atOnce) {
  stop(camera);
  if (to.x === camera.x && to.y === camera.y && to.size === camera.size) return;
  const [from, began, still] = [{ ...camera }, performance.now(), atOnce || prefersStill()];
  const move = () => {
    const left = still ? 0 : Math.max(0, 1 - (performance.now() - began) / GLIDE) ** 3;
    for (const part of /** @type {const} */ (["x", "y", "size"]))
      camera[part] = to[part] + (from[part] - to[part]) * left;
    redraw("camera");
    camera.gliding = left && requestAnimationFrame(move);
  };
  move();
}
