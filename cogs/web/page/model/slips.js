// A move is written on a slip before it is sent. The slip stays in the browser until the move is known to be played, or
// its player has been told that it was not.
//
// Any tab of the same player may send a slip, under the name and number of the page that made it, and the server plays
// that pair only once. So no tab need know whether another is still open. Each slip is stored by itself, so that two
// tabs never write over each other's.

import { lasting } from "./storage.js";

/**
 * @typedef {object} Slip
 * @property {string} owner The server's mark for the player. Nobody else's tab takes the slip up.
 * @property {string} page
 * @property {Numbered} message
 * @property {number} madeAt
 * @property {"unsent" | "sent" | "refused"} stage
 */

const PREFIX = `slip ${location.pathname} `; // two bots may share a host
const KEPT_FOR = 30 * 24 * 3600 * 1000;

/** @type {Map<string, Slip>} Those that the browser would not store. */
const unstored = new Map();

/** @type {(page: string, n: number) => string} */
const nameOf = (page, n) => `${PREFIX}${page} ${n}`;

/** @param {Slip} slip */
export function write(slip) {
  const name = nameOf(slip.page, slip.message.n);
  if (lasting.keep(name, slip)) unstored.delete(name);
  else unstored.set(name, slip);
}

/** @type {(page: string, n: number) => Slip | null} */
export const find = (page, n) => unstored.get(nameOf(page, n)) ?? lasting.recall(nameOf(page, n));

/** @type {(page: string, n: number) => void} */
export function tearUp(page, n) {
  unstored.delete(nameOf(page, n));
  lasting.forget(nameOf(page, n));
}

/** @returns {Slip[]} Everyone's, with each page's together and in the order that they were made. */
export function all() {
  const names = lasting.names().filter((name) => name.startsWith(PREFIX) && !unstored.has(name));
  /** @type {Slip[]} */
  const slips = [...names.map(lasting.recall).filter((slip) => slip?.message), ...unstored.values()];
  slips.sort((a, b) => a.message.n - b.message.n);
  const pages = [...new Set(slips.map(({ page }) => page))].map((page) => slips.filter((slip) => slip.page === page));
  return pages.sort(([a], [b]) => a.madeAt - b.madeAt).flat();
}

/** Whether closing the page now would lose none. */
export const areSafe = () => !unstored.size;

export function clearOutOld() {
  for (const { page, message, madeAt } of all()) if (Date.now() - madeAt > KEPT_FOR) tearUp(page, message.n);
}
