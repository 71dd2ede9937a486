// Keeps a socket open for ever, and sends each message until the server has dealt with it.

import { redraw } from "../draw/frame.js";
import { areSafe, clearOutOld } from "./slips.js";
import { settle, state } from "./state.js";
import {
  add,
  confirm,
  giveUpOldest,
  look,
  markLate,
  noteSent,
  page,
  playAs,
  player,
  takeBack,
  takeUp,
} from "./unconfirmed.js";

const PING_EVERY = 10_000;
const ANSWER_WITHIN = 6000;
const LONGEST_RETRY = 5000;
// Below the server's limits, so that a long spell offline is caught up without being cut off.
const BURST = 40;
const GAP = 1000 / 15;
const [TOO_BIG, MALFORMED, DEAD_LINK, DISPLACED] = [1009, 4400, 4401, 4409];

/** @type {WebSocket | null} */
let socket = null;
/** @type {(heard: Heard) => void} */
let hear = () => {};
let ready = false; // this socket has had its first view
let sent = 0; // the last sent on this socket
let delayed = 0; // the last that was made before this socket was ready
let unreadable = false; // the last socket was closed over a message
let burstFreeAt = 0;
let failures = 0;
const timers = { retry: 0, silence: 0, flush: 0 };

/** @type {(token: string, listener: (heard: Heard) => void) => void} */
export function start(token, listener) {
  hear = listener;
  playAs(token);
  clearOutOld();
  setInterval(check, PING_EVERY);
  addEventListener("online", check);
  addEventListener("offline", lost);
  addEventListener("pagehide", () => socket?.close(1000));
  addEventListener("beforeunload", (event) => areSafe() || event.preventDefault());
  addEventListener("storage", look);
  document.addEventListener("visibilitychange", () => {
    saySight();
    if (!document.hidden) check();
  });
  if (token) connect();
  else become("dead");
}

export function connect() {
  drop();
  const address = new URL("socket", location.href);
  const opening = new WebSocket(address.href.replace(/^http/, "ws"));
  opening.onopen = () => {
    opening.send(JSON.stringify({ type: "hello", token: player.token, page }));
    if (document.hidden) saySight();
  };
  opening.onmessage = (event) => receive(JSON.parse(event.data));
  opening.onclose = (event) => closed(event.code);
  socket = opening;
  expectAnswer(2 * ANSWER_WITHIN);
}

/** @param {Wish} wish */
export function send(wish) {
  if (!state.table) return;
  add(wish, state.table.hand);
  flush();
  settle();
}

/** Takes back the newest edit if it has never left this page, and says whether it did. */
export function unsend() {
  const taken = takeBack();
  if (taken) settle();
  return taken;
}

/** Discord is kept quiet only for a page that is in sight. */
function saySight() {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ type: "sight", hidden: document.hidden }));
}

function flush() {
  clearTimeout(timers.flush);
  if (!ready || socket?.readyState !== WebSocket.OPEN) return;
  for (const message of state.unconfirmed.filter(({ n }) => n > sent)) {
    // Another page's move is saved under that page's number. Were a later one of ours saved before it is confirmed,
    // a restart would leave a gap in our numbers, which means "not played".
    if (!message.was && state.unconfirmed.some(({ n, was }) => was && n < message.n)) return;
    const now = performance.now();
    if (burstFreeAt - now > BURST * GAP) {
      timers.flush = setTimeout(flush, GAP);
      return;
    }
    burstFreeAt = Math.max(burstFreeAt, now) + GAP;
    noteSent(message);
    socket.send(JSON.stringify(message));
    sent = message.n;
    expectAnswer(ANSWER_WITHIN);
  }
}

/** @param {Heard} heard */
function receive(heard) {
  stopExpecting();
  hear(heard);
  if (heard.type === "welcome") playAs(player.token, heard.watching ? "" : heard.owner);
  if (heard.type !== "view") return;
  const first = !ready;
  if (first) delayed = state.unconfirmed.at(-1)?.n ?? 0;
  confirm(heard, ({ n }) => n > delayed);
  if (unreadable) giveUpOldest();
  if (first) {
    markLate();
    takeUp(0);
  }
  [ready, unreadable, failures] = [true, false, 0];
  become("online");
  flush();
  settle();
}

/** A socket that has died in a tunnel or a sleeping phone looks open, until it is asked something. */
function check() {
  if (socket?.readyState === WebSocket.OPEN) {
    socket.send('{"type":"ping"}');
    expectAnswer(ANSWER_WITHIN);
    if (ready && takeUp(ANSWER_WITHIN)) {
      flush();
      settle();
    }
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
  unreadable ||= ready && (code === TOO_BIG || code === MALFORMED); // or it would be sent again for ever
  if (code !== DEAD_LINK && code !== DISPLACED) return lost();
  drop();
  look();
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
  [ready, sent] = [false, 0];
}

/** @param {Connection} connection */
function become(connection) {
  state.connection = connection;
  redraw("panels");
}
