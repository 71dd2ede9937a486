// What the bot says: a passing note over the table, and the text box with its record of replies.

import { call } from "../model/calls.js";
import { uncover } from "./camera.js";
import { byId, element, putAt, setText } from "./dom.js";

const KEPT = 60;
let fading = 0;

/** @type {(state: State, note: Note, accept?: () => void) => void} */
export function tell(state, { kind, text, offer = "", marks = [] }, accept) {
  const log = byId("log");
  log.append(element("p", kind, text));
  if (log.children.length > KEPT) log.children[0].remove();
  log.scrollTop = log.scrollHeight;
  if (kind === "typed") return;
  const toast = byId("toast");
  // A question or a hint stays until the next move.
  const stays = kind === "offer" || kind === "hint";
  state.offer = accept ?? offer;
  toast.dataset.kind = kind;
  toast.classList.toggle("stays", stays);
  setText(byId("toast-text"), text);
  toast.hidden = false;
  byId("hinted").replaceChildren(...marks.map(hintMark));
  announce(text);
  clearTimeout(fading);
  if (stays)
    uncover(
      state,
      marks.map(([x, y]) => [x, y]),
    );
  else fading = setTimeout(dismiss, 1800 + 45 * text.length);
}

/** @type {(state: State, yes: boolean) => void} */
export function answer(state, yes) {
  const { offer } = state;
  dismiss();
  if (typeof offer === "function") {
    if (yes) offer();
  } else if (yes || state.connection === "online") call(state, { type: yes ? "yes" : "no", offer });
}

/** @param {[number, number, string]} mark */
function hintMark([x, y, letter]) {
  const made = element("div", letter ? "" : "lift");
  made.append(element("b", "", letter));
  putAt(made, [x, y]);
  return made;
}

function dismiss() {
  byId("toast").hidden = true;
  byId("hinted").replaceChildren();
}

/** A new move makes the last reply old. News from the table is left to fade. */
export function dismissReply() {
  if (!["peel", "news"].includes(byId("toast").dataset.kind ?? "")) dismiss();
}

/** @param {string} text For a screen reader only. */
export function announce(text) {
  const said = byId("said");
  said.append(element("p", "", text));
  if (said.children.length > 3) said.children[0].remove();
}

export function openTextBox() {
  showTextBox(true);
  byId("text").focus();
}

/** @param {boolean} open A wide window always shows it. */
export function showTextBox(open) {
  byId("app").classList.toggle("typing", open);
  byId("type").setAttribute("aria-expanded", String(open));
  byId("log").scrollTop = byId("log").scrollHeight;
}
