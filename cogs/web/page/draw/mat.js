// Draws what moves with the camera: the lines, the names of rows and columns, and the signs to tiles out of sight.

import { cellOf, columnName } from "../model/cells.js";
import { centreOf } from "./camera.js";
import { byId, setAttribute, setText } from "./dom.js";

const canvas = /** @type {HTMLCanvasElement} */ (byId("lines"));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const FONT_SIZE = 48; // of #world
const NARROWEST_LABEL = 20;

let colours = { mat: "", line: "", fifth: "", faint: "", accent: "" };
let frame = new DOMRect();
/** All that the lines depend on. */
let drawn = "";

/** @param {State} state Call it when the theme, or the size or place of the mat, has changed. */
export function measureMat(state) {
  const style = getComputedStyle(canvas);
  const colour = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`);
  colours = {
    mat: colour("mat"),
    line: colour("line"),
    fifth: colour("fifth"),
    faint: colour("faint"),
    accent: colour("accent"),
  };
  state.camera.mat = byId("mat").getBoundingClientRect();
  frame = canvas.getBoundingClientRect();
  [canvas.width, canvas.height] = [frame.width * devicePixelRatio, frame.height * devicePixelRatio];
  drawn = "";
  drawMat(state);
}

/** @param {State} state */
export function drawMat(state) {
  const { camera, seat, last } = state;
  const now = [camera.x, camera.y, camera.size, seat?.shift, last].join(" ");
  if (now !== drawn) drawLines(state);
  drawn = now;
  drawSigns(state);
}

/** @param {State} state */
function drawLines(state) {
  const { camera } = state;
  const [left, top] = [camera.mat.left - frame.left, camera.mat.top - frame.top];
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, left * devicePixelRatio, top * devicePixelRatio);
  pen.clearRect(-left, -top, frame.width, frame.height);
  pen.fillStyle = colours.mat;
  pen.fillRect(0, 0, camera.mat.width, camera.mat.height);
  Object.assign(pen, { font: "bold 11px Tiles, sans-serif", textAlign: "center", textBaseline: "middle" });
  drawAxis(state, 0, camera.x, camera.mat.width, -top / 2);
  drawAxis(state, 1, camera.y, camera.mat.height, -left / 2);
  byId("world").style.transform = `translate(${camera.x}px, ${camera.y}px) scale(${camera.size / FONT_SIZE})`;
}

/** @type {(state: State, axis: 0 | 1, offset: number, length: number, margin: number) => void} Columns are axis 0. */
function drawAxis(state, axis, offset, length, margin) {
  const { size, mat } = state.camera;
  const every = size >= NARROWEST_LABEL ? 1 : size >= NARROWEST_LABEL / 2 ? 2 : 5;
  const lately = new Set(state.last.map((cell) => cell[axis]));
  for (let index = Math.floor(-offset / size); offset + index * size < length; index++) {
    const [at, named] = [Math.round(offset + index * size), index + (state.seat?.shift[axis] ?? 0)];
    pen.fillStyle = named % 5 ? colours.line : colours.fifth;
    if (at > 0 && (size > 10 || named % 5 === 0)) {
      if (axis) pen.fillRect(0, at, mat.width, 1);
      else pen.fillRect(at, 0, 1, mat.height);
    }
    const middle = at + size / 2;
    if (named < 0 || named % every || middle < 4 || middle > length - 4) continue;
    pen.fillStyle = lately.has(index) ? colours.accent : colours.faint;
    if (axis) pen.fillText(String(named + 1), margin, middle);
    else pen.fillText(columnName(named), middle, margin + 1);
  }
}

/** @param {State} state An edge is lit if tiles lie beyond it, and Fit counts them. */
function drawSigns({ camera, grid }) {
  const { left, top, right, bottom } = camera.mat;
  /** @type {string[]} */
  const sides = [];
  grid.forEach((_, at) => {
    const { x, y } = centreOf(camera, cellOf(at));
    const side = x < left ? "left" : x > right ? "right" : y < top ? "up" : y > bottom ? "down" : "";
    if (side) sides.push(side);
  });
  setAttribute(byId("beyond"), "class", [...new Set(sides)].join(" "));
  setText(byId("unseen-tiles"), sides.length ? String(sides.length) : "");
}
