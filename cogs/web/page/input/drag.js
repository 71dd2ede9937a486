// A drag: of tiles, with where they would land, or over a block. Either pans the table when it is held at an edge.

import { cellAt, centreOf, holds, pan } from "../draw/camera.js";
import { byId } from "../draw/dom.js";
import { redraw, redrawAll } from "../draw/frame.js";
import { placeAt } from "../draw/rack.js";
import { peelOrBananas } from "../model/calls.js";
import { key, same } from "../model/cells.js";
import { change, chooseBlock, chosenCells, clear } from "../model/choice.js";
import { canDraw, FACE_DOWN, pickUp, pickUpFromRack, putDown } from "../model/held.js";
import { canPlay, tileAt } from "../model/layout.js";

const ABOVE_FINGER = 48; // pixels, so that the finger hides neither the tile nor its cell
const PEELS_AFTER = 60; // pixels that the face-down tile must be dragged, which is more than any slip
const EDGE = 30;
const DWELL = 280; // milliseconds at an edge before it pans, as every drag from the rack crosses one
const FASTEST = 0.55; // pixels a millisecond

/** @typedef {import("./gestures.js").Gesture} Gesture */

/**
 * Picks up what was pressed, if it is still there. A finger holds tiles above itself, and one from the rack lands where
 * it is held. Tiles from the grid land as far from their cells as the pointer has moved, so a level slide keeps its row.
 * @type {(state: State, press: import("./gestures.js").Press) => Gesture | null}
 */
export function carrying(state, { cell, tile, isFinger, start }) {
  const isThere = cell ? tileAt(state, cell) === tile : state.rack.includes(tile) || tile === FACE_DOWN;
  if (!canPlay(state) || !tile || !isThere) return null;
  const cells = cell ? (state.choice.tiles.has(key(cell)) ? chosenCells(state) : [cell]) : [];
  if (cells.length < 2) clear(state);
  if (cell) pickUp(state, cells, cell);
  else pickUpFromRack(state, tile);
  const centre = cell && centreOf(state.camera, cell);
  let [boxes, hasPeeled] = [measured(state), false];

  /** @param {Point} point */
  const lifted = (point) => ({ x: point.x, y: point.y - (isFinger ? ABOVE_FINGER : 0) });
  /** @type {(point: Point) => Landing} */
  const landingAt = (point) => {
    if (boxes.mat !== state.camera.mat) boxes = measured(state); // a peel may make the rack grow
    if (holds(boxes.bunch, point)) return { to: "bunch" };
    if (holds(boxes.rack, point)) return { to: "rack", index: placeAt(state, point) };
    if (!holds(state.camera.mat, centre ? point : lifted(point))) return { to: "nowhere" };
    const target = centre ? { x: point.x + centre.x - start.x, y: point.y + centre.y - start.y } : lifted(point);
    return { to: "table", cell: cellAt(state.camera, target) };
  };
  /** @param {Point} point */
  const aim = (point) => {
    if (!state.held) return;
    const landing = landingAt(point);
    // Over the rack and the tools it is the finger that aims, so the tile is shown there and not above it.
    const isOffTheTable = point.x >= boxes.rack.left && point.y >= boxes.rack.top;
    Object.assign(state.held, { point: isOffTheTable ? point : lifted(point), landing });
    redraw("held");
    const isOut = landing.to === "table" && Math.hypot(point.x - start.x, point.y - start.y) >= PEELS_AFTER;
    if (isOut && !hasPeeled && state.held.tiles[0] === FACE_DOWN && canDraw(state)) {
      hasPeeled = true;
      peelOrBananas(state);
    }
  };
  return panningAtEdges(state, aim, centre ? undefined : lifted, (completed) => {
    if (completed) putDown(state);
    else state.held = null;
  });
}

/** @param {State} state */
const measured = ({ camera }) => ({
  mat: camera.mat,
  rack: byId("rack").getBoundingClientRect(),
  bunch: byId("bunch").getBoundingClientRect(),
});

/** @type {(state: State, corner: Cell) => Gesture} */
export function markingBlock(state, corner) {
  /** @param {Cell} opposite */
  const mark = (opposite) => {
    if (same(state.choice.block?.[1] ?? null, opposite)) return;
    chooseBlock(state, corner, opposite);
    redrawAll();
  };
  clear(state);
  mark(corner);
  const aim = (/** @type {Point} */ point) => mark(cellAt(state.camera, point));
  return panningAtEdges(state, aim, undefined, () => change(state, { block: null }));
}

/**
 * Calls `aim` whenever the pointer moves, or the table moves beneath it.
 * @param {State} state
 * @param {(point: Point) => void} aim
 * @param {((point: Point) => Point) | undefined} lifted Where the pointer holds its tile, if not beneath itself.
 * @param {Gesture["end"]} end
 * @returns {Gesture}
 */
function panningAtEdges({ camera }, aim, lifted, end) {
  /** @type {Point | null} */
  let latest = null;
  let [arrived, before, frame] = [0, 0, 0];
  /** @param {number} now */
  const tick = (now) => {
    const [dx, dy] = latest ? pull(camera.mat, latest, lifted?.(latest) ?? latest) : [0, 0];
    if (!dx && !dy) arrived = now;
    else if (latest && now - arrived > DWELL) {
      const distance = FASTEST * Math.min(50, now - before);
      pan(camera, dx * distance, dy * distance);
      aim(latest);
    }
    before = now;
    frame = requestAnimationFrame(tick);
  };
  arrived = before = performance.now();
  frame = requestAnimationFrame(tick);
  return {
    move(point) {
      latest = point;
      aim(point);
    },
    end(completed) {
      cancelAnimationFrame(frame);
      end(completed);
    },
  };
}

/** @type {(mat: Box, finger: Point, tile: Point) => [number, number]} How hard each way, from -1 to 1. */
function pull({ left, top, right, bottom }, finger, tile) {
  if (finger.x > right || finger.y > bottom) return [0, 0]; // over the rack or the tools
  const depth = (/** @type {number} */ inside) => Math.max(0, Math.min(1, 1 - inside / EDGE));
  return [depth(finger.x - left) - depth(right - finger.x), depth(tile.y - top) - depth(bottom - finger.y)];
}
