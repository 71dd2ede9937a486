// Fits the page to the part of the screen that can be seen.
//
// Safari lays its keyboard over the page and scrolls it, and tells only `visualViewport`. No media query knows of that,
// so the page's shape is chosen here, and page.css goes by `data-shape` and `.short`.

import { cellOf } from "../model/cells.js";
import { reshape } from "../model/rack.js";
import { fit, isInSight } from "./camera.js";
import { byId } from "./dom.js";
import { redrawAll } from "./frame.js";
import { measureMat } from "./mat.js";
import { drawRack } from "./rack.js";

const SHORT = 520; // pixels
const WIDE_TALK = 290; // the text box's column on a desktop

/**
 * A gesture is called off if the screen changes beneath it.
 * @type {(state: State, pointers: {callOff: () => void, arePressing: () => boolean}) => void}
 */
export function followScreen(state, pointers) {
  const [app, seen] = [byId("app"), /** @type {VisualViewport} */ (visualViewport)];
  let before = { width: 0, height: 0 };
  let wasTyping = false;
  const follow = () => {
    // Someone who has zoomed in on the page is looking at a part of it, and it should stay as it is.
    const [width, height] = [app.clientWidth, Math.round(seen.height * seen.scale)];
    Object.assign(app.style, { top: `${seen.scale > 1.01 ? 0 : seen.offsetTop}px`, height: `${height}px` });
    const isShort = height <= SHORT;
    state.shape = isShort ? (width >= 560 ? "sideways" : "upright") : width >= 1000 ? "wide" : "upright";
    app.dataset.shape = state.shape;
    app.classList.toggle("short", isShort);
    reshape(state.stacks, rackRoom(state, width, height));
    drawRack(state); // its size decides the mat's
    measureMat(state);
    // A browser's bar that slides away is not worth losing their view for.
    if (width !== before.width || Math.abs(height - before.height) > 100) {
      before = { width, height };
      pointers.callOff();
      fit(state, { atOnce: true });
    }
    redrawAll();
  };
  seen.addEventListener("resize", follow);
  seen.addEventListener("scroll", follow);
  new ResizeObserver(() => {
    makeRoom(state, pointers.arePressing());
    const isTyping = app.classList.contains("typing");
    if (state.table?.result || isTyping !== wasTyping) fit(state, { atOnce: true });
    wasTyping = isTyping;
  }).observe(byId("mat"));
  document.fonts.addEventListener("loadingdone", () => measureMat(state));
  follow();
}

/**
 * A notice takes its room from the top of the mat, so it never lies on a letter. The tiles stay where they are on the
 * screen, unless that would put one out of sight, or a hint's mark. Nothing moves beneath a finger.
 * @type {(state: State, isPressed?: boolean) => void}
 */
export function makeRoom(state, isPressed = false) {
  const { camera, grid, hinted } = state;
  const [before, seen] = [camera.mat, [...grid.keys()].map(cellOf).filter((cell) => isInSight(camera, cell))];
  const taken = byId("mat").getBoundingClientRect().top - before.top;
  camera.y -= taken;
  measureMat(state);
  const isLost = [...hinted, ...(taken > 0 ? seen : [])].some((cell) => !isInSight(camera, cell));
  if (!isPressed && (isLost || (taken > 0 && camera.gliding))) fit(state);
}

/** @type {(state: State, width: number, height: number) => Stacks["room"]} */
function rackRoom({ shape }, width, height) {
  if (shape === "sideways") return { length: height - 4, depth: width * 0.3, usual: 44 };
  if (shape === "wide") return { length: width - WIDE_TALK - 4, depth: height * 0.3, usual: 54 };
  return { length: width - 4, depth: height * 0.28, usual: 44 };
}
