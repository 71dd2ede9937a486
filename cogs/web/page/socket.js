// Keeps a socket open for ever, and sends each message until the server has dealt with it.

import { redraw } from "./frame.js";
import { settle, state } from "./state.js";
import { keep, recall } from "./storage.js";

const PING_EVERY = 10_000;
const ANSWER_WITHIN = 6000;
const LONGEST_RETRY = 5000;
// Below the server's limits, so that a long spell offline is caught up without being cut off.
const BURST = 40;
const GAP = 1000 / 15;
const [TOO_BIG, MALFORMED, DEAD_LINK, DISPLACED] = [1009, 4400, 4401, 4409];

/** @type {WebSocket | null} */
let socket = null;
let token = "";
let page = crypto.getRandomValues(new Uint32Array(4)).join("-");
/** @type {(heard: Heard) => void} */
let hear = () => {};
let numbered = 0; // the last number given to a message
let sent = 0; // the last sent on this socket
let everSent = 0;
let burstFreeAt = 0;
let failures = 0;
const timers = { retry: 0, silence: 0, flush: 0 };

/** @type {(linkToken: string, listener: (heard: Heard) => void) => void} */
export function start(linkToken, listener) {
  [token, hear] = [linkToken, listener];
  const before = recall("unconfirmed"); // a phone may throw a tab away while it is offline
  if (before?.token === token) {
    [page, state.unconfirmed] = [before.page, before.messages];
    numbered = everSent = before.numbered;
  }
  setInterval(check, PING_EVERY);
  addEventListener("online", check);
  addEventListener("offline", lost);
  addEventListener("pagehide", () => socket?.close(1000));
  document.addEventListener("visibilitychange", () => document.hidden || check());
  if (token) connect();
  else become("dead");
}

export function connect() {
  drop();
  const address = new URL("socket", location.href);
  const opening = new WebSocket(address.href.replace(/^http/, "ws"));
  opening.onopen = () => opening.send(JSON.stringify({ type: "hello", token, page }));
  opening.onmessage = (event) => receive(JSON.parse(event.data));
  opening.onclose = (event) => closed(event.code);
  socket = opening;
  expectAnswer(2 * ANSWER_WITHIN);
}

/** @param {Wish} wish */
export function send(wish) {
  if (!state.table) return;
  state.unconfirmed.push({ ...wish, n: ++numbered, hand: state.table.hand });
  flush();
  changed();
}

/** Takes back the newest edit if it has never left this page, and says whether it did. */
export function unsend() {
  const newest = state.unconfirmed.at(-1);
  if (newest?.type !== "arrange" || newest.n <= everSent) return false;
  state.unconfirmed.pop();
  changed();
  return true;
}

function changed() {
  keep("unconfirmed", state.unconfirmed.length ? { token, page, numbered, messages: state.unconfirmed } : null);
  settle();
}

function flush() {
  clearTimeout(timers.flush);
  if (state.connection !== "online" || socket?.readyState !== WebSocket.OPEN) return;
  for (const message of state.unconfirmed.filter(({ n }) => n > sent)) {
    const now = performance.now();
    if (burstFreeAt - now > BURST * GAP) {
      timers.flush = setTimeout(flush, GAP);
      return;
    }
    burstFreeAt = Math.max(burstFreeAt, now) + GAP;
    socket.send(JSON.stringify(message));
    sent = message.n;
    everSent = Math.max(everSent, sent);
    expectAnswer(ANSWER_WITHIN);
  }
}

/** @param {Heard} heard */
function receive(heard) {
  stopExpecting();
  hear(heard);
  if (heard.type !== "view") return;
  failures = 0;
  state.unconfirmed = state.unconfirmed.filter(({ n }) => n > heard.done);
  become("online");
  flush();
  changed();
}

/** A socket that has died in a tunnel or a sleeping phone looks open, until it is asked something. */
function check() {
  if (socket?.readyState === WebSocket.OPEN) {
    socket.send('{"type":"ping"}');
    expectAnswer(ANSWER_WITHIN);
  } else if (!socket && state.connection === "offline") connect();
}

/** @param {number} within */
function expectAnswer(within) {
  timers.silence ||= setTimeout(lost, within);
}

function stopExpecting() {
  clearTimeout(timers.silence);
  timers.silence = 0;
}

/** @param {number} code */
function closed(code) {
  if (code === TOO_BIG || code === MALFORMED || code === DEAD_LINK) {
    state.unconfirmed = []; // or it would be sent again for ever
    changed();
  }
  if (code !== DEAD_LINK && code !== DISPLACED) return lost();
  drop();
  become(code === DEAD_LINK ? "dead" : "displaced");
}

function lost() {
  if (!socket) return;
  drop();
  become("offline");
  // Spread out, so that every page does not come back at the same moment after a restart.
  timers.retry = setTimeout(connect, Math.min(LONGEST_RETRY, 250 * 2 ** failures++) * (0.5 + Math.random() / 2));
}

function drop() {
  clearTimeout(timers.retry);
  stopExpecting();
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close(4000); // not 1000, which says that the page has closed
  }
  socket = null;
  sent = 0;
}

/** @param {Connection} connection */
function become(connection) {
  state.connection = connection;
  redraw("panels");
}
