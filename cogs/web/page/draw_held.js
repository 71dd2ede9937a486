// Draws the tiles in the air, and where they would land. Once they are made, a frame of a drag moves two elements.

import { camera, centreOf } from "./camera.js";
import { minus } from "./cells.js";
import { choice } from "./choice.js";
import { byId, element, putAt, tileElement } from "./dom.js";
import { spotOf } from "./draw_rack.js";
import { held } from "./held.js";

const SMALLEST_ALONE = 44; // pixels: one tile stays easy to read, however far out the view is

/** @type {typeof held} */
let drawn = null;

export function drawHeld() {
  const [air, landing, gap] = [byId("held"), byId("landing"), byId("gap")];
  if (held !== drawn) {
    drawn = held;
    const offsets = held?.racked ? [held.grip] : (held?.cells ?? []);
    air.replaceChildren();
    landing.replaceChildren();
    offsets.forEach((cell, index) => {
      if (!held) return;
      putAt(air.appendChild(tileElement("div", held.tiles[index])), minus(cell, held.grip));
      putAt(landing.appendChild(element("div")), minus(cell, held.grip));
    });
    byId("app").classList.toggle("holding", !!held);
  }
  const where = held?.landing;
  landing.hidden = where?.to !== "table";
  gap.hidden = where?.to !== "rack";
  byId("bunch").classList.toggle("aimed", where?.to === "bunch");
  if (!held || !where) return;
  if (where.to === "table") putAt(landing, where.cell);
  if (where.to === "rack") putAt(gap, spotOf(where.index));
  const byKeys = where.to === "table" && choice.cursor;
  const { x, y } = byKeys ? centreOf(where.cell) : held.point;
  const size = held.tiles.length > 1 || byKeys ? camera.size : Math.max(SMALLEST_ALONE, camera.size);
  // Held a little up and to the left, so that the outline of the cell beneath shows.
  air.style.transform = `translate(${x - size * 0.56}px, ${y - size * 0.6}px) scale(${size / 48})`;
}
