// Reads fingers and the mouse as taps, drags, long presses and pinches.
//
// A press is undecided until it moves, lifts or has lasted. It then becomes one gesture, with a `move` and an `end`.
// Only one press ever plays. Anything else that happens meanwhile calls it off: tiles go back, what was chosen before is
// chosen again, and the fingers that are down only move the view until they lift.
//
// Pointers are captured by the whole page, so a gesture outlives any redrawing of the tile on which it began.

import { cellAt, pan, stop, zoom } from "../draw/camera.js";
import { buzz, byId } from "../draw/dom.js";
import { redrawAll } from "../draw/frame.js";
import { rackedAt } from "../draw/rack.js";
import { key } from "../model/cells.js";
import { chooseAround, prune } from "../model/choice.js";
import { canPlay, tileAt } from "../model/layout.js";
import { stackAt } from "../model/rack.js";
import { carrying, markingBlock } from "./drag.js";
import { tapCell, tapRack } from "./taps.js";

const LONG_PRESS = 380; // milliseconds
const [FINGER_SLOP, MOUSE_SLOP] = [9, 4]; // pixels that a tap may wander
const [MAIN_BUTTON, MIDDLE_BUTTON] = [0, 1];

/**
 * @typedef {{move: (point: Point, from: Point) => void, end: (completed: boolean) => void}} Gesture
 * @typedef {object} Press
 * @property {Point} start
 * @property {Point} point
 * @property {boolean} isFinger
 * @property {number} buttons
 * @property {Cell | null} cell Null if it began on the rack.
 * @property {Tile} tile What it began on, or "".
 * @property {number} timer
 * @property {number} began
 * @property {boolean} isLong
 * @property {boolean} isLooking
 * @property {Choice} before
 * @property {Gesture | null} gesture
 */

/** @type {Gesture} */
const NOTHING = { move() {}, end() {} };

/** @type {(event: MouseEvent) => Point} */
const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

export class Pointers {
  /** @type {Map<number, Press>} */
  #presses = new Map();
  #state;

  /** @param {State} state */
  constructor(state) {
    this.#state = state;
    const [app, mat] = [byId("app"), byId("mat")];
    addEventListener("pointerdown", (event) => this.#press(event));
    addEventListener("pointermove", (event) => this.#move(event));
    addEventListener("pointerup", (event) => this.#release(event, true));
    addEventListener("pointercancel", (event) => this.#release(event, false));
    addEventListener("blur", () => this.#forget());
    mat.addEventListener("wheel", (event) => wheel(state, event), { passive: false });
    app.addEventListener("contextmenu", (event) => this.arePressing() && event.preventDefault());
    for (const area of [mat, byId("rack")]) {
      area.addEventListener("contextmenu", (event) => event.preventDefault());
      // Safari zooms on a double tap, and shows its magnifier on a long press, whatever `touch-action` says.
      area.addEventListener("touchstart", (event) => event.cancelable && event.preventDefault(), { passive: false });
      area.addEventListener("click", (event) => clickWithoutPointer(state, event));
    }
  }

  arePressing() {
    return this.#presses.size > 0;
  }

  callOff() {
    for (const press of this.#presses.values()) {
      if (press.isLooking) continue;
      this.#takeBack(press);
      if (press.cell && press.isFinger) this.#look(press);
      else press.gesture = NOTHING;
    }
  }

  /** For pointers whose lift may never be heard, as when the window has lost the focus. */
  #forget() {
    this.callOff();
    this.#presses.clear();
  }

  /** @param {Press} press Leaves the page as it was before it. */
  #takeBack(press) {
    clearTimeout(press.timer);
    if (press.gesture === NOTHING) return;
    press.gesture?.end(false);
    [press.gesture, press.isLong, this.#state.choice] = [null, false, press.before];
    prune(this.#state);
    redrawAll();
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const [state, point] = [this.#state, pointOf(event)];
    const area = event.target instanceof Element && event.target.closest("#mat, #rack")?.id;
    // A first finger means that no other is down, whatever became of its lift.
    if (event.isPrimary && [...this.#presses.values()].every(({ isFinger }) => isFinger)) this.#forget();
    const [[id, other] = []] = this.#presses;
    // Two thumbs that tap out a word overlap.
    if (id !== undefined && other && area === "rack" && !other.cell && !other.gesture) {
      this.#presses.delete(id);
      this.#tap(other, event.timeStamp);
    }
    this.callOff();
    if (event.button !== MAIN_BUTTON) state.held = null;
    redrawAll();
    if (!area || event.button > MIDDLE_BUTTON) return;
    event.preventDefault();
    byId("app").setPointerCapture(event.pointerId);
    if (event.pointerType === "mouse") byId("mat").focus({ preventScroll: true });
    const cell = area === "mat" ? cellAt(state.camera, point) : null;
    if (cell) stop(state.camera);
    Object.assign(state, { usingKeys: false, held: null });
    /** @type {Press} */
    const press = {
      start: point,
      point,
      isFinger: event.pointerType !== "mouse",
      buttons: event.buttons,
      cell,
      tile: cell ? tileAt(state, cell) : rackedAt(state, point),
      timer: 0,
      began: event.timeStamp,
      isLong: false,
      isLooking: false,
      before: state.choice,
      gesture: null,
    };
    this.#presses.set(event.pointerId, press);
    if (this.#presses.size > 1 || event.button === MIDDLE_BUTTON || !canPlay(state)) {
      if (cell) this.#look(press);
      else press.gesture = NOTHING;
    } else if (cell && event.shiftKey) press.gesture = markingBlock(state, cell);
    else if (cell) press.timer = setTimeout(() => this.#longPress(press, cell), LONG_PRESS);
  }

  /** @type {(press: Press, time: number) => void} */
  #tap({ cell, tile, isLong }, time) {
    const state = this.#state;
    if (isLong || !canPlay(state)) return;
    if (!cell) tapRack(state, tile);
    else if (tileAt(state, cell) === tile) tapCell(state, cell, time);
  }

  /** @type {(press: Press, cell: Cell) => void} */
  #longPress(press, cell) {
    const state = this.#state;
    press.isLong = true;
    // On tiles that are chosen together, they are only slow to start dragging.
    if (state.choice.tiles.size > 1 && state.choice.tiles.has(key(cell))) return;
    buzz(12);
    if (tileAt(state, cell)) chooseAround(state, cell);
    else press.gesture = markingBlock(state, cell);
    redrawAll();
  }

  /**
   * A page that stalls can ring the timer before it hears of an earlier move or lift. That was no long press.
   * @type {(press: Press, time: number) => void}
   */
  #checkItWasLong(press, time) {
    if (press.isLong && time - press.began < LONG_PRESS / 2) this.#takeBack(press);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [press, point] = [this.#presses.get(event.pointerId), pointOf(event)];
    if (!press) return;
    if (event.buttons !== press.buttons) this.callOff(); // a second button comes as a move
    this.#checkItWasLong(press, event.timeStamp);
    if (!press.gesture) {
      if (distance(point, press.start) < (press.isFinger ? FINGER_SLOP : MOUSE_SLOP)) return;
      clearTimeout(press.timer);
      press.gesture = carrying(this.#state, press) ?? NOTHING;
      if (press.cell && !press.tile) this.#look(press);
      redrawAll();
    }
    const from = press.point;
    press.point = point;
    press.gesture?.move(point, from);
  }

  /** @type {(event: PointerEvent, completed: boolean) => void} */
  #release(event, completed) {
    const press = this.#presses.get(event.pointerId);
    if (!press) return;
    if (!completed) this.callOff();
    this.#presses.delete(event.pointerId);
    clearTimeout(press.timer);
    this.#checkItWasLong(press, event.timeStamp);
    if (press.gesture) press.gesture.end(completed);
    else this.#tap(press, event.timeStamp);
    redrawAll();
  }

  /** @param {Press} press One finger pans, and two pinch. */
  #look(press) {
    const state = this.#state;
    press.isLooking = true;
    press.gesture = {
      move: (point, from) => {
        const other = [...this.#presses.values()].find((each) => each.isLooking && each !== press)?.point;
        if (!other) return pan(state.camera, point.x - from.x, point.y - from.y);
        const grown = Math.max(1, distance(point, other)) / Math.max(1, distance(from, other));
        pan(state.camera, (point.x - from.x) / 2, (point.y - from.y) / 2);
        zoom(state, grown, { x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 });
      },
      end() {},
    };
  }
}

/** @type {(state: State, event: WheelEvent) => void} A trackpad's pinch comes as a wheel with Ctrl, in small steps. */
function wheel(state, event) {
  event.preventDefault();
  stop(state.camera);
  const pixels = event.deltaMode ? 30 : 1;
  if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) return pan(state.camera, -event.deltaX * pixels, 0);
  const turn = event.deltaY * pixels * (event.ctrlKey ? 0.01 : 0.0015);
  zoom(state, Math.exp(-Math.max(-0.25, Math.min(0.25, turn))), pointOf(event));
}

/** @type {(state: State, event: MouseEvent) => void} A screen reader or a voice control presses with no pointer. */
function clickWithoutPointer(state, event) {
  const tile = event.target instanceof Element && event.target.closest("button.tile");
  if (event.detail || !(tile instanceof HTMLElement) || !canPlay(state)) return;
  const [x, y] = tile.dataset.cell?.split(",").map(Number) ?? [];
  if (tile.dataset.cell) tapCell(state, [x, y], event.timeStamp);
  else tapRack(state, stackAt(state.stacks, Number(tile.dataset.place)));
  redrawAll();
}
