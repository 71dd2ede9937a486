// Keeps a socket open for ever, and sends each message until the server has dealt with it.

import { LANGUAGE } from "../text.js";
import { areSafe, clearOutOld } from "./slips.js";
import { add, confirm, giveUpOldest, look, markLate, noteSent, playAs, takeBack, takeUp } from "./unconfirmed.js";

const QUIET = 10_000;
const ANSWER_WITHIN = 6000;
const LONGEST_RETRY = 5000;
// Below the server's limits, so that a long spell offline is caught up without being cut off.
const BURST = 40;
const GAP = 1000 / 15;
const [TOO_BIG, MALFORMED, DEAD_LINK, DISPLACED] = [1009, 4400, 4401, 4409];

/**
 * @typedef {object} Listener
 * @property {(heard: Heard) => void} hear
 * @property {() => void} settled The view or the unconfirmed messages have changed.
 * @property {() => void} changed The connection or the player's slips have.
 */

export class Socket {
  #state;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  #ready = false; // this socket has had its first view
  #sent = 0; // the last sent on this socket
  #delayed = 0; // the last that was made before this socket was ready
  #unreadable = false; // the last socket was closed over a message
  #burstFreeAt = 0;
  #failures = 0;
  #timers = { retry: 0, silence: 0, flush: 0, ping: 0 };

  /**
   * @param {State} state
   * @param {Listener} listener
   */
  constructor(state, listener) {
    this.#state = state;
    this.#listener = listener;
  }

  /** @param {string} token */
  start(token) {
    playAs(this.#state, token);
    clearOutOld();
    setInterval(() => this.#catchUp(), QUIET);
    addEventListener("online", () => this.#check());
    addEventListener("offline", () => this.#lost());
    addEventListener("pagehide", () => this.#socket?.close(1000));
    addEventListener("beforeunload", (event) => areSafe() || event.preventDefault());
    addEventListener("storage", () => {
      look(this.#state);
      this.#listener.changed();
    });
    document.addEventListener("visibilitychange", () => {
      this.#saySight();
      if (!document.hidden) this.#check();
    });
    if (token) this.connect();
    else this.#become("dead");
  }

  connect() {
    this.#drop();
    const address = new URL(`socket?lang=${LANGUAGE}`, location.href);
    const opening = new WebSocket(address.href.replace(/^http/, "ws"));
    opening.onopen = () => {
      opening.send(JSON.stringify({ type: "hello", token: this.#state.player.token, page: this.#state.page }));
      if (document.hidden) this.#saySight();
    };
    opening.onmessage = (event) => this.#receive(JSON.parse(event.data));
    opening.onclose = (event) => this.#closed(event.code);
    this.#socket = opening;
    this.#expectAnswer(2 * ANSWER_WITHIN);
  }

  /** @param {Wish} wish */
  send(wish) {
    if (!this.#state.table) return;
    add(this.#state, wish, this.#state.table.hand);
    this.#flush();
    this.#listener.settled();
  }

  /** Takes back the newest edit if it has never left this page, and says whether it did. */
  unsend() {
    const taken = takeBack(this.#state);
    if (taken) this.#listener.settled();
    return taken;
  }

  /** Discord is kept quiet only for a page that is in sight. */
  #saySight() {
    if (this.#socket?.readyState === WebSocket.OPEN)
      this.#socket.send(JSON.stringify({ type: "sight", hidden: document.hidden }));
  }

  #flush() {
    clearTimeout(this.#timers.flush);
    if (!this.#ready || this.#socket?.readyState !== WebSocket.OPEN) return;
    for (const message of this.#state.unconfirmed.filter(({ n }) => n > this.#sent)) {
      // Another page's move is saved under that page's number. Were a later one of ours saved before it is confirmed,
      // a restart would leave a gap in our numbers, which means "not played".
      if (!message.was && this.#state.unconfirmed.some(({ n, was }) => was && n < message.n)) return;
      const now = performance.now();
      if (this.#burstFreeAt - now > BURST * GAP) {
        this.#timers.flush = setTimeout(() => this.#flush(), GAP);
        return;
      }
      this.#burstFreeAt = Math.max(this.#burstFreeAt, now) + GAP;
      noteSent(this.#state, message);
      this.#socket.send(JSON.stringify(message));
      this.#sent = message.n;
      this.#expectAnswer(ANSWER_WITHIN);
    }
  }

  /** @param {Heard} heard */
  #receive(heard) {
    this.#stopExpecting();
    clearTimeout(this.#timers.ping);
    this.#timers.ping = setTimeout(() => this.#check(), QUIET);
    this.#listener.hear(heard);
    if (heard.type === "welcome") playAs(this.#state, this.#state.player.token, heard.watching ? "" : heard.owner);
    if (heard.type !== "view") return;
    const first = !this.#ready;
    if (first) this.#delayed = this.#state.unconfirmed.at(-1)?.n ?? 0;
    confirm(this.#state, heard, ({ n }) => n > this.#delayed);
    if (this.#unreadable) giveUpOldest(this.#state);
    if (first) {
      markLate(this.#state);
      takeUp(this.#state, 0);
    }
    [this.#ready, this.#unreadable, this.#failures] = [true, false, 0];
    this.#become("online");
    this.#flush();
    this.#listener.settled();
  }

  /** A socket that has died in a tunnel or a sleeping phone looks open, until it is asked something. */
  #check() {
    if (this.#socket?.readyState === WebSocket.OPEN) {
      this.#socket.send('{"type":"ping"}');
      this.#expectAnswer(ANSWER_WITHIN);
    }
    this.#catchUp();
  }

  #catchUp() {
    if (this.#ready && takeUp(this.#state, ANSWER_WITHIN)) {
      this.#flush();
      this.#listener.settled();
    } else if (!this.#socket && this.#state.connection === "offline") this.connect();
  }

  /** @param {number} within */
  #expectAnswer(within) {
    this.#timers.silence ||= setTimeout(() => this.#lost(), within);
  }

  #stopExpecting() {
    clearTimeout(this.#timers.silence);
    this.#timers.silence = 0;
  }

  /** @param {number} code */
  #closed(code) {
    this.#unreadable ||= this.#ready && (code === TOO_BIG || code === MALFORMED); // or it would be sent again for ever
    if (code !== DEAD_LINK && code !== DISPLACED) return this.#lost();
    this.#drop();
    look(this.#state);
    this.#become(code === DEAD_LINK ? "dead" : "displaced");
  }

  #lost() {
    if (!this.#socket) return;
    this.#drop();
    this.#become("offline");
    // Spread out, so that every page does not come back at the same moment after a restart.
    this.#timers.retry = setTimeout(
      () => this.connect(),
      Math.min(LONGEST_RETRY, 250 * 2 ** this.#failures++) * (0.5 + Math.random() / 2),
    );
  }

  #drop() {
    clearTimeout(this.#timers.retry);
    this.#stopExpecting();
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close(4000); // not 1000, which says that the page has closed
    }
    this.#socket = null;
    [this.#ready, this.#sent] = [false, 0];
  }

  /** @param {Connection} connection */
  #become(connection) {
    this.#state.connection = connection;
    this.#listener.changed();
  }
}
