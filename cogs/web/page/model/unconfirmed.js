// The messages that the server has yet to deal with: this page's own, and those that it takes up from other pages.

import { redraw } from "../draw/frame.js";
import * as slips from "./slips.js";
import { state } from "./state.js";
import { keep, recall } from "./storage.js";

/** These move no tile and mean nothing later, so they get no slip. */
const PASSING = ["hint", "ready", "start", "vote", "no"];

const STILL_MEANT_FOR = 30_000;

/** New at each load, so that a tab and its copy never number two moves alike. */
export const page = crypto.getRandomValues(new Uint32Array(4)).join("-");
let numbered = 0; // the last number given to a message

export const player = {
  /** Empty if the page was opened without a link. */
  token: "",
  /** The server's mark for whoever's link this is. A watcher has none. */
  owner: "",
  /** @type {slips.Slip[]} Their slips, from any tab, when they were last looked at. */
  slips: [],
};

/** @type {(token: string, owner?: string) => void} The owner is remembered, as a link that has ended names none. */
export function playAs(token, owner = recall("owner")?.[token] ?? "") {
  Object.assign(player, { token, owner });
  keep("owner", { [token]: owner });
}

/** @type {(message: Numbered) => [string, number]} */
const origin = (message) => message.was ?? [page, message.n];

/** @type {(wish: Wish, hand: [number, number]) => void} */
export function add(wish, hand) {
  const message = { ...wish, n: ++numbered, hand };
  state.unconfirmed.push(message);
  if (player.owner && !PASSING.includes(wish.type)) {
    slips.write({ owner: player.owner, page, message, madeAt: Date.now(), stage: "unsent" });
  }
}

/** Takes back the newest edit if no tab has ever sent it, and says whether it did. */
export function takeBack() {
  const newest = state.unconfirmed.at(-1);
  if (newest?.type !== "arrange" || newest.was || slips.find(page, newest.n)?.stage !== "unsent") return false;
  state.unconfirmed.pop();
  slips.tearUp(page, newest.n);
  return true;
}

/** @param {Numbered} message */
export function noteSent(message) {
  const slip = slips.find(...origin(message));
  if (slip?.stage === "unsent") slips.write({ ...slip, stage: "sent" });
}

/** A call that has waited long goes as if another page had left it, and so is accounted for but not played. */
export function markLate() {
  for (const message of state.unconfirmed) {
    const slip = message.type !== "arrange" && slips.find(page, message.n);
    if (slip && Date.now() - slip.madeAt > STILL_MEANT_FOR) message.was = [page, message.n];
  }
}

/** @param {number} waited Takes up what other pages have left for that many milliseconds, and says if there was any. */
export function takeUp(waited) {
  look();
  const held = new Set(state.unconfirmed.map((message) => String(origin(message))));
  const waiting = player.slips.filter(({ stage }) => stage !== "refused");
  const left = new Set(waiting.filter(({ madeAt }) => Math.abs(Date.now() - madeAt) >= waited).map(({ page }) => page));
  for (const { page: maker, message } of waiting) {
    if (left.has(maker) && !held.has(String([maker, message.n]))) {
      /** @type {Numbered} */
      const taken = { ...message, n: ++numbered, was: [maker, message.n] };
      state.unconfirmed.push(taken);
      noteSent(taken);
    }
  }
  return state.unconfirmed.length > held.size;
}

/**
 * Drops the messages that a view covers. The slip of one that was refused stays, unless its player saw the refusal.
 * @param {View} view
 * @param {(message: Numbered) => boolean} wasPrompt Whether it was made and answered on one socket.
 */
export function confirm({ done, refused, notes }, wasPrompt) {
  const answered = state.unconfirmed.filter(({ n }) => n <= done);
  const failed = answered.filter(({ n }) => refused.some(([first, last]) => first <= n && n <= last));
  // One note shows at a time. That is enough for a call, which changed nothing on the screen.
  const noteShows = failed.length === 1 && notes.at(-1)?.kind === "refusal";
  for (const message of answered) {
    const seen = wasPrompt(message) && !message.was && !document.hidden && (noteShows || message.type !== "arrange");
    if (failed.includes(message) && !seen) refuse(message);
    else slips.tearUp(...origin(message));
  }
  state.unconfirmed = state.unconfirmed.filter(({ n }) => n > done);
  if (answered.length) look();
}

/** Gives up the oldest message, which the server could not read. */
export function giveUpOldest() {
  const oldest = state.unconfirmed.shift();
  if (oldest) refuse(oldest);
  look();
}

/** @param {Numbered} message */
function refuse(message) {
  const slip = slips.find(...origin(message));
  if (slip) slips.write({ ...slip, stage: "refused" });
}

/** @param {slips.Slip[]} told The player has read that these were not played. */
export function dismiss(told) {
  for (const slip of told) slips.tearUp(slip.page, slip.message.n);
  look();
}

export function look() {
  player.slips = slips.all().filter(({ owner }) => owner === player.owner);
  redraw("panels");
}
