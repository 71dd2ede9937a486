// The buttons: beneath the rack, beside the table for what is chosen, and in the menu.

import * as calls from "../model/calls.js";
import { chosenCells, chosenTile, clear, otherReach, switchReach } from "../model/choice.js";
import { FACE_DOWN } from "../model/held.js";
import { canPlay, isDue } from "../model/layout.js";
import { takeBack, turnChosen, turnCube, unlay } from "../model/moves.js";
import { shuffle, sort } from "../model/rack.js";
import { fit } from "./camera.js";
import { button, byId, setAttribute, setText } from "./dom.js";
import { redrawAll } from "./frame.js";
import { measureMat } from "./mat.js";
import { answer, openTextBox, showTextBox } from "./notes.js";
import { switchTheme } from "./theme.js";

const menu = /** @type {HTMLDialogElement} */ (byId("menu"));
const help = /** @type {HTMLDialogElement} */ (byId("help"));
const text = /** @type {HTMLInputElement} */ (byId("text"));

const SAME_TAP = 500; // milliseconds in which nobody has read a new question
const REACHES = { branch: "Branch", word: "Word", all: "All" };

/** @type {Record<string, (state: State) => unknown>} What each button does, by its id. */
const PRESSES = {
  undo: calls.undo,
  redo: calls.redo,
  sort: (state) => sort(state.stacks),
  shuffle: (state) => shuffle(state.stacks),
  call: calls.peelOrBananas,
  bunch: calls.tapBunch,
  fit,
  turn: turnChosen,
  "to-rack": (state) => takeBack(state, chosenCells(state)),
  reach: switchReach,
  back: unlay,
  done: clear,
  type: () => (byId("app").classList.contains("typing") ? showTextBox(false) : openTextBox()),
  "toast-yes": (state) => answer(state, true),
  "toast-no": (state) => answer(state, false),
  "open-menu": () => menu.showModal(),
  hint: (state) => calls.call(state, { type: "hint" }),
  stuck: (state) => calls.say(state, "stuck"), // as typed, so that the bot says what it would do, and asks
  theme(state) {
    switchTheme();
    measureMat(state);
  },
  "close-menu": () => {},
  "close-help": () => help.close(),
};

/** @type {(state: State, pointers: import("../input/gestures.js").Pointers) => void} */
export function listenToButtons(state, pointers) {
  for (const [id, press] of Object.entries(PRESSES)) {
    byId(id).addEventListener("click", () => {
      if (menu.open) menu.close();
      state.held = null;
      if (byId(id).getAttribute("aria-disabled") !== "true") press(state);
    });
  }
  addEventListener("click", redrawAll);
  ignoreStrayClicks(pointers);
  // A click leaves the keyboard on the table, so that Enter still peels and does not press that button again.
  byId("app").addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
  });
  for (const dialog of [menu, help]) {
    dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  }
  byId("say").addEventListener("submit", (event) => {
    event.preventDefault();
    if (text.value.trim() && calls.say(state, text.value)) text.value = "";
  });
  text.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    showTextBox(false);
    byId("mat").focus();
  });
}

/**
 * A second finger presses no button. Nor does one that was playing on the table, when a question came up beneath it.
 * @param {import("../input/gestures.js").Pointers} pointers
 */
function ignoreStrayClicks(pointers) {
  let [onTableAt, isStray] = [-Infinity, false];
  addEventListener("pointerdown", ({ target, timeStamp }) => {
    const isIn = (/** @type {string} */ id) => target instanceof Node && byId(id).contains(target);
    isStray = pointers.arePressing() || (isIn("notices") && timeStamp - onTableAt < SAME_TAP);
    onTableAt = isIn("mat") ? timeStamp : -Infinity;
  });
  byId("app").addEventListener("click", (event) => isStray && event.detail && event.stopPropagation(), true);
}

/** @param {State} state */
export function drawTools(state) {
  const [{ table, seat, rack }, playing] = [state, canPlay(state)];
  const enabled = {
    undo: calls.canUndo(state),
    redo: calls.canRedo(state),
    sort: rack.length > 0,
    shuffle: rack.length > 0,
    bunch: playing,
    call: calls.canCall(state),
    stuck: playing && !seat?.stuck,
  };
  for (const [id, on] of Object.entries(enabled)) setAttribute(byId(id), "aria-disabled", !on);
  byId("hint").hidden = !(playing && seat?.canHint);
  setText(byId("call"), seat?.call === "bananas" ? "Bananas!" : "Peel");
  byId("call").classList.toggle("lit", isDue(state));
  setText(byId("handicap"), seat && seat.minWord > 2 ? `Your words need ${seat.minWord} letters or more.` : "");
  byId("bunch").hidden = !table?.bunch;
  drawBunch(state);
  drawChoices(state);
}

/** @param {State} state It names the tile whenever a tap or a drop on it would dump one. */
function drawBunch(state) {
  const [{ held, table }, tapped] = [state, calls.toDump(state)];
  const inHand = held?.tiles.length === 1 && held.tiles[0] !== FACE_DOWN ? held.tiles[0] : "";
  const isRefused = !!state.seat?.rack.length && !state.seat.canDump;
  const tile = isRefused ? "" : held ? inHand : tapped?.sure ? tapped.tile : "";
  setText(byId("bunch-count"), table?.bunch.replace(" to peel", "") ?? "");
  setText(byId("bunch-label"), tile ? `Dump ${tile[0]}` : "Bunch");
  byId("bunch").classList.toggle("in-words", Number.isNaN(Number(table?.bunch)));
  byId("bunch").classList.toggle("ready", !!tile);
}

/** @param {State} state */
function drawChoices(state) {
  const { tiles, trail, cursor, block } = state.choice;
  const [tile, reach, isMarking] = [chosenTile(state), otherReach(state), !!block && !cursor];
  const shown = {
    turn: tiles.size > 1 || (tiles.size === 1 && !cursor && tile.length === 1),
    "to-rack": tiles.size > 0,
    reach: !!reach,
    back: !tiles.size && trail.length > 0,
    done: tile.length < 2 && (tiles.size > 0 || !!cursor || !!tile),
  };
  for (const [id, on] of Object.entries(shown)) byId(id).hidden = !on || isMarking;
  if (reach) setText(byId("reach-label"), REACHES[reach]);
  const faces = byId("faces");
  if (faces.textContent === tile.slice(1)) return;
  faces.replaceChildren(
    ...[...tile.slice(1)].map((face) => {
      const made = button(face, () => turnCube(state, face));
      made.setAttribute("aria-label", `Turn to ${face}`);
      return made;
    }),
  );
}
