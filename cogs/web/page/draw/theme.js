// Dark or light: as in the player's settings in Discord, unless they switch it here.

import { keep, recall } from "../model/storage.js";

/** @param {string} usual */
export function useTheme(usual) {
  const root = document.documentElement;
  root.dataset.theme = recall("theme") ?? usual;
  const table = getComputedStyle(root).getPropertyValue("--table");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", table);
}

export function switchTheme() {
  const other = document.documentElement.dataset.theme === "light" ? "dark" : "light";
  keep("theme", other);
  useTheme(other);
}
