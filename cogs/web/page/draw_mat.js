// Draws what moves with the camera: the lines, the names of rows and columns, and the signs to tiles out of sight.

import { camera, centreOf } from "./camera.js";
import { cellOf, columnName } from "./cells.js";
import { byId, setText } from "./dom.js";
import { state } from "./state.js";

const canvas = /** @type {HTMLCanvasElement} */ (byId("lines"));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const FONT_SIZE = 48; // of #world
const NARROWEST_LABEL = 20;

let colours = { mat: "", line: "", fifth: "", faint: "", accent: "" };
let frame = new DOMRect();
let drawn = "";

/** Call it when the theme or the size of the mat has changed. */
export function measureMat() {
  const style = getComputedStyle(canvas);
  const colour = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`);
  colours = {
    mat: colour("mat"),
    line: colour("line"),
    fifth: colour("fifth"),
    faint: colour("faint"),
    accent: colour("accent"),
  };
  camera.mat = byId("mat").getBoundingClientRect();
  frame = byId("stage").getBoundingClientRect();
  [canvas.width, canvas.height] = [frame.width * devicePixelRatio, frame.height * devicePixelRatio];
  drawn = "";
  drawMat();
}

export function drawMat() {
  drawSigns();
  const now = String([camera.x, camera.y, camera.size, state.seat?.shift, state.last]);
  if (now === drawn) return;
  drawn = now;
  byId("world").style.transform = `translate(${camera.x}px, ${camera.y}px) scale(${camera.size / FONT_SIZE})`;
  const [left, top] = [camera.mat.left - frame.left, camera.mat.top - frame.top];
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, left * devicePixelRatio, top * devicePixelRatio);
  pen.clearRect(-left, -top, frame.width, frame.height);
  pen.fillStyle = colours.mat;
  pen.fillRect(0, 0, camera.mat.width, camera.mat.height);
  Object.assign(pen, { font: "bold 11px Tiles, sans-serif", textAlign: "center", textBaseline: "middle" });
  drawAxis(0, camera.x, camera.mat.width, -top / 2);
  drawAxis(1, camera.y, camera.mat.height, -left / 2);
}

/** @type {(axis: 0 | 1, offset: number, length: number, margin: number) => void} Columns are axis 0. */
function drawAxis(axis, offset, length, margin) {
  const { size, mat } = camera;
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

function drawSigns() {
  const { left, top, right, bottom } = camera.mat;
  const beyond = { left: 0, right: 0, up: 0, down: 0 };
  for (const at of state.grid.keys()) {
    const { x, y } = centreOf(cellOf(at));
    if (x < left) beyond.left++;
    else if (x > right) beyond.right++;
    else if (y < top) beyond.up++;
    else if (y > bottom) beyond.down++;
  }
  for (const [side, count] of Object.entries(beyond)) setText(byId(`beyond-${side}`), count ? String(count) : "");
}
