// Puts the page together, and passes on what the server says.

import { fit, reveal } from "./draw/camera.js";
import { drawCard } from "./draw/card.js";
import { buzz, byId } from "./draw/dom.js";
import { drawWhen, redraw, redrawAll } from "./draw/frame.js";
import { drawGrid } from "./draw/grid.js";
import { drawHeld } from "./draw/held.js";
import { showHelp } from "./draw/help.js";
import { drawMat, measureMat } from "./draw/mat.js";
import { dismissReply, tell } from "./draw/notes.js";
import { drawParty, tellOfPowers } from "./draw/party.js";
import { drawClock, drawRace } from "./draw/race.js";
import { drawRack } from "./draw/rack.js";
import { closeReview, showReview } from "./draw/review.js";
import { followScreen } from "./draw/screen.js";
import { useTheme } from "./draw/theme.js";
import { drawTools } from "./draw/tools.js";
import { drawWatched } from "./draw/watched.js";
import { listenToButtons } from "./input/buttons.js";
import { Pointers } from "./input/gestures.js";
import { listenToKeys } from "./input/keys.js";
import { askLetter, offerLetters, stopAsking } from "./input/wild_letters.js";
import { canPlay, confirmed, sameGrid } from "./model/layout.js";
import { shuffle } from "./model/rack.js";
import { readIn, takeToken } from "./model/sign_in.js";
import { Socket } from "./model/socket.js";
import { catchUp, newState } from "./model/state.js";

/** No module imports it, as each is given it. A test in a browser reads it here. */
export const state = newState();
const socket = new Socket(state, { hear, settled, changed: () => redraw("panels") });
const pointers = new Pointers(state);
/** The last view answered something for which the server chose the cells, so the player has yet to see them. */
let serverMoved = false;

/** @param {Heard} heard */
function hear(heard) {
  if (heard.type === "welcome") {
    readIn(heard.language, state.player.token);
    state.watching = heard.watching;
    byId("app").classList.toggle("watching", heard.watching);
    useTheme(heard.theme);
    measureMat(state);
  } else if (heard.type === "progress") {
    Object.assign(state.table?.seats[heard.seat] ?? {}, { rack: heard.rack, laid: heard.laid });
    redraw("panels");
  } else if (heard.type === "view") hearView(heard);
}

/** @param {View} view */
function hearView({ table, you, seat, grids, done, notes }) {
  const answered = state.unconfirmed.filter(({ n }) => n <= done).map(({ type }) => type);
  serverMoved =
    answered.some((type) => ["say", "undo", "redo"].includes(type)) &&
    !sameGrid(confirmed(seat).grid, confirmed(state.seat).grid);
  state.seat = seat;
  if (table !== undefined) Object.assign(state, { table, you, grids, heardAt: performance.now() });
  // The reply to their own peel takes the place of the news of it.
  const hasPeeled = answered.includes("peel") && notes.some(({ kind }) => kind === "reply");
  tellOfPowers(
    state,
    notes.filter(({ kind }) => kind === "power"),
  );
  for (const note of notes.filter(({ kind }) => kind !== "power")) {
    if (note.kind === "shuffle") shuffle(state.stacks);
    else if (note.kind === "letters") offerLetters(note);
    else if (note.sheet) showReview(state, note.sheet);
    else if (note.kind === "help") showHelp(note.text);
    else if (hasPeeled && note.kind === "reply") tell(state, { ...note, kind: "peel" });
    else if (!(hasPeeled && note.kind === "peel")) tell(state, note);
    if (note.kind === "refusal") closeReview(); // or it would hide the reason
    if (note.kind === "grid") fit(state);
    if (note.kind === "peel") buzz(30);
  }
}

function settled() {
  byId("app").classList.toggle("practising", !!state.you?.practice);
  if (state.table?.phase === "playing" && state.seat) closeReview();
  const [hand, laid] = [String(state.shown.hand), state.grid.size];
  if (catchUp(state)) {
    pointers.callOff();
    stopAsking();
    // A power that spares the grid leaves it where it is on the screen.
    if (hand !== String(state.shown.hand) || state.grid.size < laid) {
      for (const draw of [drawWatched, drawRace, drawCard, drawParty, drawRack]) draw(state); // their sizes decide the mat's
      measureMat(state);
      fit(state, { atOnce: true });
    }
  } else if (serverMoved && !pointers.arePressing()) reveal(state, state.last);
  serverMoved = false;
  if (!canPlay(state)) stopAsking();
  redrawAll();
}

/** @type {Outside} */
const outside = {
  send(wish) {
    dismissReply(state);
    socket.send(wish);
  },
  unsend: () => socket.unsend(),
  connect: () => socket.connect(),
  tell: (note, accept) => tell(state, note, accept),
  reveal: (cells) => reveal(state, cells),
  askLetter: (cell, from, choose) => askLetter(state, cell, from, choose),
};
Object.assign(state, { outside });
// The mat is first, as writing on a canvas makes the browser restyle whatever has changed so far.
drawWhen(["tiles", "camera"], () => drawMat(state));
drawWhen(["tiles"], () => drawGrid(state));
drawWhen(["tiles", "panels"], () => drawRack(state));
drawWhen(["held", "camera"], () => drawHeld(state));
for (const draw of [drawRace, drawTools, drawWatched, drawCard, drawParty]) drawWhen(["panels"], () => draw(state));
listenToKeys(state, pointers);
listenToButtons(state, pointers);
useTheme("dark");
followScreen(state, pointers);
setInterval(() => {
  drawClock(state);
  drawCard(state);
  if (state.table?.lasting) drawParty(state);
}, 250);
socket.start(takeToken());
