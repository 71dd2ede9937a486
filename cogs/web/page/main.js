// Puts the page together, and passes on what the server says.

import { camera, fit, reveal } from "./camera.js";
import { drawCard } from "./card.js";
import { clear, prune } from "./choice.js";
import { buzz, byId } from "./dom.js";
import { drawGrid } from "./draw_grid.js";
import { drawHeld } from "./draw_held.js";
import { drawMat, measureMat } from "./draw_mat.js";
import { drawRack, measureRack } from "./draw_rack.js";
import { drawWatched } from "./draw_watched.js";
import { drawWhen, redraw } from "./frame.js";
import { isPressing, listenToPointers } from "./gestures.js";
import { letGo } from "./held.js";
import { showHelp } from "./help.js";
import { listenToKeys } from "./keys.js";
import { dismissReply, tell } from "./notes.js";
import { drawClock, drawRace } from "./race.js";
import * as rack from "./rack.js";
import { takeToken } from "./sign_in.js";
import { start } from "./socket.js";
import { canPlay, onSettled, state } from "./state.js";
import { useTheme } from "./theme.js";
import { drawTools, listenToButtons } from "./tools.js";

let shownHand = "";
let newestMessage = 0;
let tilesOwned = 0;
/** The last view answered something for which the server chose the cells, so the player has yet to see them. */
let serverMoved = false;

/** @param {Heard} heard */
function hear(heard) {
  if (heard.type === "welcome") {
    state.watching = heard.watching;
    byId("app").classList.toggle("watching", heard.watching);
    useTheme(heard.theme);
  } else if (heard.type === "table") {
    Object.assign(state, { table: heard.table, heardAt: performance.now() });
    redraw("panels");
  } else if (heard.type === "view") {
    const { table, you, seat, grids, done, notes } = heard;
    const answered = state.unconfirmed.filter(({ n }) => n <= done);
    serverMoved =
      answered.some(({ type }) => ["say", "undo", "redo"].includes(type)) &&
      String(seat?.grid) !== String(state.seat?.grid);
    Object.assign(state, { table, you, seat, grids, heardAt: performance.now() });
    // The player's own reply to a peel says what the news of it would.
    const called = notes.some(({ kind, text }) => kind === "reply" && text.includes("Peel!"));
    for (const note of notes) {
      if (note.kind === "shuffle") rack.shuffle();
      else if (note.kind === "help") showHelp(note.text);
      else if (!(called && note.kind === "peel")) tell(note);
      if (note.kind === "grid") fit();
      if (note.kind === "peel") buzz(30);
    }
  }
}

function settled() {
  const hand = String([state.table?.hand, !!state.seat]);
  if (hand !== shownHand) rack.match([]);
  const owned = state.seat ? state.seat.rack.length + state.seat.grid.length : 0;
  const arrived = rack.match(state.rack);
  rack.markFresh(state.seat?.fresh ?? [], hand !== shownHand || owned > tilesOwned ? arrived : []);
  tilesOwned = owned;
  prune();
  if (!canPlay()) letGo();
  if (hand !== shownHand) {
    shownHand = hand;
    clear();
    rack.sort();
    drawRack(); // its height decides the mat's
    measureMat();
    fit({ atOnce: true });
  } else if (serverMoved && !isPressing()) reveal(state.last);
  serverMoved = false;
  const newest = state.unconfirmed.at(-1)?.n ?? 0;
  if (newest > newestMessage) dismissReply();
  newestMessage = Math.max(newestMessage, newest);
}

function resized() {
  const before = camera.mat;
  measureRack();
  measureMat();
  if (camera.mat.width !== before.width)
    requestAnimationFrame(() => requestAnimationFrame(() => fit({ atOnce: true })));
}

drawWhen(["tiles"], drawGrid);
drawWhen(["tiles"], drawRack);
drawWhen(["tiles", "camera"], drawMat);
drawWhen(["held", "camera"], drawHeld);
for (const draw of [drawRace, drawTools, drawCard, drawWatched]) drawWhen(["panels"], draw);
onSettled(settled);
listenToPointers();
listenToKeys();
listenToButtons();
useTheme("dark");
measureRack();
const observer = new ResizeObserver(resized);
observer.observe(byId("mat"));
observer.observe(byId("rack"));
document.fonts.addEventListener("loadingdone", measureMat);
setInterval(() => {
  drawClock();
  drawCard();
}, 250);
redraw("tiles", "panels");
start(takeToken(), hear);
