// The list of typed moves, in a dialog of its own.

import { byId, element } from "./dom.js";

/** @param {string} text Lines of `**a heading**`, `- an entry` or prose, with what is typed between backticks. */
export function showHelp(text) {
  const lines = text.split("\n").filter(Boolean);
  byId("help-lines").replaceChildren(...lines.map(line));
  /** @type {HTMLDialogElement} */ (byId("help")).showModal();
  byId("help").scrollTop = 0;
}

/** @param {string} text */
function line(text) {
  const made = element(/^\*\*.*\*\*$/.test(text) ? "h3" : "p");
  const parts = text.replace(/^- |\*\*/g, "").split("`");
  made.append(...parts.map((part, index) => (index % 2 ? element("code", "", part) : part)));
  return made;
}
