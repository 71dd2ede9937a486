// A drag: where the held tiles would land, and panning when they are held at an edge.

import { camera, cellAt, holds, pan } from "./camera.js";
import { byId } from "./dom.js";
import { placeAt } from "./draw_rack.js";
import { holdAt } from "./held.js";

const ABOVE_FINGER = 48; // pixels, so that the finger hides neither the tile nor its cell
const EDGE = 30;
const DWELL = 280; // milliseconds at an edge before it pans, as every drag from the rack crosses one
const FASTEST = 0.55; // pixels a millisecond

/**
 * Follows a pointer that holds tiles. A finger holds them above itself, and one from the rack lands where it is held.
 * Tiles from the grid land as far from their cells as the pointer has moved, so that a level slide keeps its row.
 * `toCentre` leads from the pointer to the centre of the grid tile that it pressed.
 * @type {(isFinger: boolean, toCentre: Point | null) => {move: (point: Point) => void, end: () => void}}
 */
export function dragging(isFinger, toCentre) {
  const [rack, bunch] = [byId("rack").getBoundingClientRect(), byId("bunch").getBoundingClientRect()];
  /** @param {Point} point */
  const lifted = (point) => ({ x: point.x, y: point.y - (isFinger ? ABOVE_FINGER : 0) });
  /** @param {Point} point */
  const aim = (point) => {
    const tile = lifted(point);
    const target = toCentre ? { x: point.x + toCentre.x, y: point.y + toCentre.y } : tile;
    if (holds(bunch, point)) holdAt(tile, { to: "bunch" });
    else if (holds(rack, point)) holdAt(tile, { to: "rack", index: placeAt(point) });
    else if (holds(camera.mat, toCentre ? point : tile)) holdAt(tile, { to: "table", cell: cellAt(target) });
    else holdAt(tile, { to: "nowhere" });
  };
  return panningAtEdges(aim, toCentre ? undefined : lifted);
}

/**
 * Calls `aim` whenever the pointer moves, or the table moves beneath it.
 * @type {(aim: (point: Point) => void, lifted?: (point: Point) => Point) => ReturnType<typeof dragging>}
 */
export function panningAtEdges(aim, lifted = (/** @type {Point} */ point) => point) {
  /** @type {Point | null} */
  let latest = null;
  let [arrived, before, frame] = [0, 0, 0];
  /** @param {number} now */
  const tick = (now) => {
    const [dx, dy] = latest ? pull(latest, lifted(latest)) : [0, 0];
    if (!dx && !dy) arrived = now;
    else if (latest && now - arrived > DWELL) {
      const distance = FASTEST * Math.min(50, now - before);
      pan(dx * distance, dy * distance);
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
    end: () => cancelAnimationFrame(frame),
  };
}

/** @type {(finger: Point, tile: Point) => [number, number]} How hard each way, from -1 to 1. */
function pull(finger, tile) {
  const { left, top, right, bottom } = camera.mat;
  if (finger.x > right || finger.y > bottom) return [0, 0]; // over the rack or the tools
  const depth = (/** @type {number} */ inside) => Math.max(0, Math.min(1, 1 - inside / EDGE));
  return [depth(finger.x - left) - depth(right - finger.x), depth(tile.y - top) - depth(bottom - finger.y)];
}
