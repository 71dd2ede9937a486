// What the bot says: a passing note over the table, and the text box with its record of replies.

import { byId, element, setText } from "./dom.js";

const KEPT = 60;
let fading = 0;

/** @param {Note} note */
export function tell({ kind, text }) {
  const log = byId("log");
  log.append(element("p", kind, text));
  if (log.children.length > KEPT) log.children[0].remove();
  log.scrollTop = log.scrollHeight;
  if (kind === "typed") return;
  const toast = byId("toast");
  toast.dataset.kind = kind;
  setText(byId("toast-text"), text);
  toast.hidden = false;
  announce(text);
  clearTimeout(fading);
  // A question or a hint stays until the next move.
  if (kind !== "offer" && kind !== "more") fading = setTimeout(dismiss, 1800 + 45 * text.length);
}

export function dismiss() {
  byId("toast").hidden = true;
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
