// Which part of the table is on the screen. Only its own player ever moves it.

import { bounds, cellOf, FIRST_CELL, plus } from "./cells.js";
import { byId, prefersStill } from "./dom.js";
import { redraw } from "./frame.js";
import { state } from "./state.js";

const [SMALLEST, LARGEST] = [4, 96]; // pixels to a cell
const READABLE = 20; // a pinch stops here, unless the grid needs less to fit
const GLIDE = 200;
const UNDER_BUTTONS = 56; // the strip at the foot of the mat that its buttons may cover

export const camera = {
  /** Where the corner of cell 0,0 is, from the corner of the mat. */
  x: 0,
  y: 0,
  size: 44,
  /** The mat's place in the window. */
  mat: new DOMRect(),
};

let gliding = 0;

/** @type {(point: Point) => Cell} */
export const cellAt = (point) => [
  Math.floor((point.x - camera.mat.left - camera.x) / camera.size),
  Math.floor((point.y - camera.mat.top - camera.y) / camera.size),
];

/** @type {(cell: Cell) => Point} In the window. */
export const centreOf = ([x, y]) => ({
  x: camera.mat.left + camera.x + (x + 0.5) * camera.size,
  y: camera.mat.top + camera.y + (y + 0.5) * camera.size,
});

/** @type {(box: Box, point: Point) => boolean} */
export const holds = (box, { x, y }) => box.left <= x && x < box.right && box.top <= y && y < box.bottom;

/** @param {Cell} cell */
export const isUnderButtons = (cell) => centreOf(cell).y + camera.size / 2 > camera.mat.bottom - UNDER_BUTTONS;

export function stop() {
  cancelAnimationFrame(gliding);
}

/** @type {(dx: number, dy: number) => void} */
export function pan(dx, dy) {
  camera.x += dx;
  camera.y += dy;
  redraw("camera");
}

/** @type {(factor: number, about: Point) => void} What is under `about` stays there. */
export function zoom(factor, about) {
  const least = Math.min(READABLE, camera.size, sizeToFit(gridCells(), camera.mat.height));
  const size = Math.max(least, Math.min(LARGEST, camera.size * factor));
  const grown = size / camera.size - 1;
  camera.size = size;
  pan((camera.x - (about.x - camera.mat.left)) * grown, (camera.y - (about.y - camera.mat.top)) * grown);
}

const gridCells = () => (state.grid.size ? [...state.grid.keys()].map(cellOf) : [FIRST_CELL, plus(FIRST_CELL, [4, 0])]);

/** @type {(cells: Cell[], height: number) => number} */
function sizeToFit(cells, height) {
  const { left, top, right, bottom } = bounds(cells);
  return Math.max(SMALLEST, Math.min(camera.mat.width / (right - left + 3), height / (bottom - top + 3)));
}

/** How much of the mat's top is under a result, a question or a hint, which stay until they are answered. */
function covered() {
  const { top, right, height } = camera.mat;
  const boxes = [...byId("notices").querySelectorAll(".result, .stays")].map((node) => node.getBoundingClientRect());
  return Math.min(0.7 * height, Math.max(0, ...boxes.filter((box) => box.left < right).map((box) => box.bottom - top)));
}

/** @param {Cell[]} also Fits the grid and these, if a notice covers a tile or any of these is out of sight. */
export function uncover(also) {
  const top = camera.mat.top + covered() + camera.size / 2;
  const clear = { top, left: camera.mat.left, right: camera.mat.right, bottom: camera.mat.bottom };
  const isUnder = (/** @type {Cell} */ cell) => holds(camera.mat, centreOf(cell)) && !holds(clear, centreOf(cell));
  if (gridCells().some(isUnder) || also.some((cell) => !holds(clear, centreOf(cell)))) fit({ also });
}

/** Shows every tile and `also` some cells, clear of any notice and with room to build on. */
export function fit({ atOnce = false, also = /** @type {Cell[]} */ ([]) } = {}) {
  const [cells, below] = [[...gridCells(), ...also], covered()];
  const { left, top, right, bottom } = bounds(cells);
  const [width, height] = [camera.mat.width, camera.mat.height - below];
  const size = Math.min(Math.min(width, height) < 500 ? 40 : 52, sizeToFit(cells, height));
  const [x, y] = [(width - (left + right + 1) * size) / 2, below + (height - (top + bottom + 1) * size) / 2];
  glide({ x, y, size }, atOnce);
}

/** @param {Cell[]} cells Pans as little as will bring them into sight, with a cell to spare. */
export function reveal(cells) {
  if (!cells.length) return;
  const { left, top, right, bottom } = bounds(cells);
  const { x, y, size, mat } = camera;
  /** @type {(at: number, first: number, last: number, room: number) => number} */
  const within = (at, first, last, room) => Math.max((0.5 - first) * size, Math.min(at, room - (last + 1.5) * size));
  if ((right - left + 2) * size > mat.width || (bottom - top + 2) * size > mat.height) return fit();
  const height = Math.max(mat.height - UNDER_BUTTONS + size / 2, (bottom - top + 2) * size);
  glide({ x: within(x, left, right, mat.width), y: within(y, top, bottom, height), size }, false);
}

/** @type {(to: {x: number, y: number, size: number}, atOnce: boolean) => void} */
function glide(to, atOnce) {
  stop();
  if (to.x === camera.x && to.y === camera.y && to.size === camera.size) return;
  const [from, began, still] = [{ ...camera }, performance.now(), atOnce || prefersStill()];
  const move = () => {
    const left = still ? 0 : Math.max(0, 1 - (performance.now() - began) / GLIDE) ** 3;
    for (const part of /** @type {const} */ (["x", "y", "size"]))
      camera[part] = to[part] + (from[part] - to[part]) * left;
    redraw("camera");
    if (left) gliding = requestAnimationFrame(move);
  };
  move();
}
