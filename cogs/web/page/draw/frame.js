// Draws once a frame, and only the parts that have changed.

/** @typedef {"tiles" | "camera" | "held" | "panels"} Part */

/** @type {[Part[], () => void][]} */
const drawers = [];
/** @type {Set<Part>} */
let changed = new Set();

/** @type {(parts: Part[], draw: () => void) => void} Has `draw` called in any frame in which one of `parts` changed. */
export function drawWhen(parts, draw) {
  drawers.push([parts, draw]);
}

/** @param {Part[]} parts */
export function redraw(...parts) {
  if (!changed.size) requestAnimationFrame(drawFrame);
  for (const part of parts) changed.add(part);
}

/** After anything that the player does, but for the steps of a drag or a pan. */
export const redrawAll = () => redraw("tiles", "held", "panels");

function drawFrame() {
  const due = changed;
  changed = new Set();
  for (const [parts, draw] of drawers) if (parts.some((part) => due.has(part))) draw();
}
