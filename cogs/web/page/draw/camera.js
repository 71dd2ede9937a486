// Which part of the table is on the screen. Only its own player ever moves it.

import { bounds, cellOf, FIRST_CELL, plus } from "../model/cells.js";
import { byId, prefersStill } from "./dom.js";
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

/** @param {Camera} camera How much of the mat's top is under a question or a hint, which stay until answered. */
function covered({ mat }) {
  const bottom = byId("notices").querySelector(".stays")?.getBoundingClientRect().bottom ?? 0;
  return Math.min(0.7 * mat.height, Math.max(0, bottom - mat.top));
}

/** @type {(state: State, also: Cell[]) => void} Fits the grid and these, if a tile is covered or these are not seen. */
export function uncover(state, also) {
  const { camera } = state;
  const { left, top, right, bottom } = camera.mat;
  const clear = { left, top: top + covered(camera) + camera.size / 2, right, bottom };
  const isClear = (/** @type {Cell} */ cell) => holds(clear, centreOf(camera, cell));
  const isUnder = (/** @type {Cell} */ cell) => holds(camera.mat, centreOf(camera, cell)) && !isClear(cell);
  if (gridCells(state.grid).some(isUnder) || !also.every(isClear)) fit(state, { also });
}

/** @param {State} state Shows every tile and `also` some cells, clear of any notice and with room to build on. */
export function fit({ camera, grid }, { atOnce = false, also = /** @type {Cell[]} */ ([]) } = {}) {
  const [cells, below] = [[...gridCells(grid), ...also], covered(camera)];
  const { left, top, right, bottom } = bounds(cells);
  const [width, height] = [camera.mat.width, camera.mat.height - below];
  const size = Math.min(Math.min(width, height) < 500 ? 40 : 52, sizeToFit(cells, width, height));
  const [x, y] = [(width - (left + right + 1) * size) / 2, below + (height - (top + bottom + 1) * size) / 2];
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
    if (left) camera.gliding = requestAnimationFrame(move);
  };
  move();
}
