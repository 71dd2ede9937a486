// Reads fingers and the mouse as taps, drags, long presses and pinches.
//
// A press is undecided until it moves, lifts or has lasted. It then becomes one gesture, with a `move` and an `end`.
// Pointers are captured by the whole page, so a gesture outlives any redrawing of the tile on which it began.

import { cellAt, centreOf, pan, stop, zoom } from "./camera.js";
import { block, cellOf, key } from "./cells.js";
import { change, choice, chooseTiles, chosenCells, clear, widen } from "./choice.js";
import { buzz, byId } from "./dom.js";
import { dragging, panningAtEdges } from "./drag.js";
import { placeAt } from "./draw_rack.js";
import { letGo, pickUp, putDown } from "./held.js";
import { tileAt } from "./moves.js";
import { rack } from "./rack.js";
import { canPlay, state } from "./state.js";
import { tapCell, tapRack } from "./taps.js";

const LONG_PRESS = 380; // milliseconds
const [FINGER_SLOP, MOUSE_SLOP] = [9, 4]; // pixels that a tap may wander

/**
 * @typedef {{move: (point: Point, from: Point) => void, end: (completed: boolean) => void}} Gesture
 * @typedef {object} Press
 * @property {Point} start
 * @property {Point} point
 * @property {boolean} isFinger
 * @property {Cell | null} cell Null if it began on the rack.
 * @property {Racked | null} racked
 * @property {number} timer
 * @property {number} began
 * @property {typeof choice | null} beforeLong What was chosen before it became a long press, if it has.
 * @property {Gesture | null} gesture
 */

/** @type {Map<number, Press>} */
const presses = new Map();

export const isPressing = () => presses.size > 0;

export function listenToPointers() {
  const [app, mat, rackArea] = [byId("app"), byId("mat"), byId("rack")];
  mat.addEventListener("pointerdown", (event) => press(event, false));
  rackArea.addEventListener("pointerdown", (event) => press(event, true));
  app.addEventListener("pointermove", move);
  app.addEventListener("pointerup", (event) => release(event, true));
  app.addEventListener("pointercancel", (event) => release(event, false));
  mat.addEventListener("wheel", wheel, { passive: false });
  for (const area of [mat, rackArea]) {
    area.addEventListener("contextmenu", (event) => event.preventDefault());
    // Safari zooms on a double tap, and shows its magnifier on a long press, whatever `touch-action` says.
    area.addEventListener("touchstart", (event) => event.cancelable && event.preventDefault(), { passive: false });
    area.addEventListener("click", clickWithoutPointer);
  }
}

/** @type {(event: MouseEvent) => Point} */
const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

/** @type {(event: PointerEvent, onRack: boolean) => void} */
function press(event, onRack) {
  if (event.button > 1) return;
  const [other] = presses.values();
  if (other && !other.gesture && (onRack || !other.cell))
    tapNow(other, event.timeStamp); // two thumbs overlap
  else if (presses.size > 1 || (other && onRack)) return;
  event.preventDefault();
  byId("app").setPointerCapture(event.pointerId);
  if (event.pointerType === "mouse") byId("mat").focus({ preventScroll: true });
  if (!onRack) stop();
  const point = pointOf(event);
  /** @type {Press} */
  const made = {
    start: point,
    point,
    isFinger: event.pointerType !== "mouse",
    cell: onRack ? null : cellAt(point),
    racked: onRack ? rack.places[placeAt(point)] : null,
    timer: 0,
    began: event.timeStamp,
    beforeLong: null,
    gesture: null,
  };
  presses.set(event.pointerId, made);
  if (presses.size > 1) {
    // A second finger pinches, or pans while the first holds tiles.
    for (const each of presses.values()) {
      clearTimeout(each.timer);
      each.gesture ??= looking(each);
    }
  } else if (event.button === 1 || (made.cell && !canPlay())) made.gesture = looking(made);
  else if (made.cell && event.shiftKey) made.gesture = markingBlock(made.cell);
  else if (made.cell) made.timer = setTimeout(() => longPress(made), LONG_PRESS);
}

/** @type {(press: Press, time: number) => void} */
function tapNow(press, time) {
  clearTimeout(press.timer);
  for (const [id, each] of presses) if (each === press) presses.delete(id);
  if (press.beforeLong || !canPlay()) return;
  if (press.cell) tapCell(press.cell, time);
  else tapRack(press.racked);
}

/** @param {Press} press */
function longPress(press) {
  if (!press.cell) return;
  press.beforeLong = { ...choice };
  buzz(12);
  if (tileAt(press.cell)) widen(press.cell);
  else press.gesture = markingBlock(press.cell);
}

/**
 * A page that stalls can ring the timer before it hears of an earlier move or lift. That was no long press.
 * @type {(press: Press, time: number) => void}
 */
function checkItWasLong(press, time) {
  if (!press.beforeLong || time - press.began >= LONG_PRESS / 2) return;
  press.gesture?.end(false);
  change(press.beforeLong);
  press.gesture = press.beforeLong = null;
}

/** @param {PointerEvent} event */
function move(event) {
  const press = presses.get(event.pointerId);
  if (!press) return;
  checkItWasLong(press, event.timeStamp);
  const point = pointOf(event);
  if (!press.gesture) {
    const distance = Math.hypot(point.x - press.start.x, point.y - press.start.y);
    if (distance < (press.isFinger ? FINGER_SLOP : MOUSE_SLOP)) return;
    clearTimeout(press.timer);
    press.gesture = carrying(press) ?? (press.cell ? looking(press) : { move() {}, end() {} });
  }
  const from = press.point;
  press.point = point;
  press.gesture.move(point, from);
}

/** @type {(event: PointerEvent, completed: boolean) => void} */
function release(event, completed) {
  const press = presses.get(event.pointerId);
  if (!press) return;
  presses.delete(event.pointerId);
  clearTimeout(press.timer);
  checkItWasLong(press, event.timeStamp);
  if (press.gesture) press.gesture.end(completed);
  else if (completed) tapNow(press, event.timeStamp);
}

/** @type {(press: Press) => Gesture | null} Null if the press was on no tile. */
function carrying({ cell, racked, isFinger, start }) {
  if (!canPlay() || !(racked || (cell && tileAt(cell)))) return null;
  const cells = cell ? (choice.tiles.has(key(cell)) ? chosenCells() : [cell]) : [];
  if (cells.length < 2) clear();
  pickUp(racked, cells, cell ?? undefined);
  const centre = cell && centreOf(cell);
  const drag = dragging(isFinger, centre && { x: centre.x - start.x, y: centre.y - start.y });
  return {
    move: drag.move,
    end(completed) {
      drag.end();
      if (completed) putDown();
      else letGo();
    },
  };
}

/** @type {(corner: Cell) => Gesture} */
function markingBlock(corner) {
  /** @param {Cell} opposite */
  const mark = (opposite) => {
    if (choice.block && key(choice.block[1]) === key(opposite)) return;
    chooseTiles(block(state.grid, corner, opposite));
    change({ block: [corner, opposite] });
  };
  clear();
  mark(corner);
  const drag = panningAtEdges((point) => mark(cellAt(point)));
  return {
    move: drag.move,
    end() {
      drag.end();
      change({ block: null });
    },
  };
}

/** @type {Set<Press>} The fingers that are moving the view. */
const lookers = new Set();

/** @type {(press: Press) => Gesture} One finger pans, and two pinch. */
function looking(press) {
  lookers.add(press);
  return {
    move(point, from) {
      const other = [...lookers].find((each) => each !== press)?.point;
      if (!other) return pan(point.x - from.x, point.y - from.y);
      const span = (/** @type {Point} */ end) => Math.max(1, Math.hypot(end.x - other.x, end.y - other.y));
      pan((point.x - from.x) / 2, (point.y - from.y) / 2);
      zoom(span(point) / span(from), { x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 });
    },
    end: () => lookers.delete(press),
  };
}

/** @param {WheelEvent} event A trackpad's pinch comes as a wheel with Ctrl, in small steps. */
function wheel(event) {
  event.preventDefault();
  stop();
  const pixels = event.deltaMode ? 30 : 1;
  if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) return pan(-event.deltaX * pixels, 0);
  const turn = event.deltaY * pixels * (event.ctrlKey ? 0.01 : 0.0015);
  zoom(Math.exp(-Math.max(-0.25, Math.min(0.25, turn))), pointOf(event));
}

/** @param {MouseEvent} event A screen reader or a voice control presses a tile with no pointer. */
function clickWithoutPointer(event) {
  const tile = event.target instanceof Element && event.target.closest(".tile");
  if (event.detail || !(tile instanceof HTMLElement) || !canPlay()) return;
  if (tile.dataset.cell) tapCell(cellOf(tile.dataset.cell), event.timeStamp);
  else tapRack(rack.places[Number(tile.dataset.place)]);
}
