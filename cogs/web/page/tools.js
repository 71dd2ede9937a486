// The buttons: beneath the rack, on the table for what is chosen, and in the menu.

import { fit, isUnderButtons } from "./camera.js";
import { choice, chosenCells, clear } from "./choice.js";
import { button, byId, setAttribute, setText } from "./dom.js";
import { letGo } from "./held.js";
import * as moves from "./moves.js";
import { dismiss, offered, openTextBox, showTextBox, tell } from "./notes.js";
import { shuffle, sort, turnPage } from "./rack.js";
import { canPlay, state } from "./state.js";
import { switchTheme } from "./theme.js";

const menu = /** @type {HTMLDialogElement} */ (byId("menu"));
const help = /** @type {HTMLDialogElement} */ (byId("help"));
const text = /** @type {HTMLInputElement} */ (byId("text"));

/** @param {string} words */
function say(words) {
  if (!moves.call({ type: "say", text: words })) return false;
  tell({ kind: "typed", text: words });
  return true;
}

/** @type {Record<string, () => unknown>} What each button does, by its id. */
const PRESSES = {
  undo: moves.undo,
  redo: moves.redo,
  sort,
  shuffle,
  call: moves.peelOrBananas,
  bunch() {
    letGo();
    if (canPlay()) moves.dump(choice.racked, chosenCells());
  },
  fit: () => fit(),
  turn: moves.turnChosen,
  "to-rack": () => moves.takeBack(chosenCells()),
  back: moves.unlay,
  done: clear,
  "more-tiles": turnPage,
  type: () => (byId("app").classList.contains("typing") ? showTextBox(false) : openTextBox()),
  "toast-yes": () => say(offered),
  "toast-close": dismiss,
  "open-menu": () => menu.showModal(),
  hint: () => moves.call({ type: "hint" }),
  stuck: () => say("stuck"), // as typed, so that the bot says what it would do, and asks
  theme: switchTheme,
  "close-menu": () => {},
  "close-help": () => help.close(),
};

export function listenToButtons() {
  for (const [id, press] of Object.entries(PRESSES)) {
    byId(id).addEventListener("click", () => {
      if (menu.open) menu.close();
      if (byId(id).getAttribute("aria-disabled") !== "true") press();
    });
  }
  // A click leaves the keyboard on the table, so that Enter still peels and does not press that button again.
  byId("app").addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
  });
  for (const dialog of [menu, help]) {
    dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  }
  byId("say").addEventListener("submit", (event) => {
    event.preventDefault();
    if (text.value.trim() && say(text.value)) text.value = "";
  });
  text.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    showTextBox(false);
    byId("mat").focus();
  });
}

export function drawTools() {
  const { table, seat, unconfirmed } = state;
  const [playing, edited] = [canPlay(), unconfirmed.some(({ type }) => type === "arrange")];
  const enabled = {
    undo: playing && (edited || !!seat?.canUndo),
    redo: playing && !edited && !!seat?.canRedo,
    sort: state.rack.length > 0,
    shuffle: state.rack.length > 0,
    bunch: playing,
    call: playing,
    stuck: playing && !seat?.stuck,
  };
  for (const [id, on] of Object.entries(enabled)) setAttribute(byId(id), "aria-disabled", !on);
  byId("hint").hidden = !(playing && seat?.canHint);
  setText(byId("call"), seat?.call === "bananas" ? "Bananas!" : "Peel");
  byId("call").classList.toggle("lit", playing && !!seat?.due && !unconfirmed.length);
  byId("bunch").hidden = !table?.bunch;
  setText(byId("bunch-count"), table?.bunch.replace(" to peel", "") ?? "");
  byId("bunch").classList.toggle("in-words", Number.isNaN(Number(table?.bunch)));
  setText(byId("handicap"), seat && seat.minWord > 2 ? `Your words need ${seat.minWord} letters or more.` : "");
  drawChoices();
}

function drawChoices() {
  const [count, tile, cursor] = [choice.tiles.size, moves.chosenTile(), moves.arrowCell()];
  const shown = {
    turn: count > 1 || (!!moves.onward() && tile.length === 1),
    "to-rack": count > 0,
    back: !count && choice.trail.length > 0,
    done: count > 1 || (!!cursor && !tile),
    faces: tile.length > 1,
  };
  for (const [id, on] of Object.entries(shown)) byId(id).hidden = !on;
  const [bar, faces] = [byId("choices"), byId("faces")];
  bar.hidden = !Object.values(shown).includes(true) || (!!choice.block && !choice.cursor);
  // It must not appear under the finger, where it would take the second tap of two.
  bar.classList.toggle(
    "on-top",
    count === 1 ? isUnderButtons(chosenCells()[0]) : !!cursor && !choice.trail.length && isUnderButtons(cursor),
  );
  if (faces.textContent !== tile.slice(1)) {
    faces.replaceChildren(...[...tile.slice(1)].map(faceButton));
  }
}

/** @param {string} face */
function faceButton(face) {
  const made = button(face, () => moves.turnCube(face));
  made.setAttribute("aria-label", `Turn to ${face}`);
  return made;
}
