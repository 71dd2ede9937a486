// The strip along the top: how each rival is doing, the clock, and whether the page is connected.

import { byId, counted, element, setText } from "./dom.js";

/** @param {number} seconds */
function minutes(seconds) {
  const whole = Math.max(0, Math.floor(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** @param {State} state Seconds since the table's clocks were read. */
export const sinceHeard = (state) => (performance.now() - state.heardAt) / 1000;

/** @param {State} state */
export function drawRace(state) {
  const { table, seat } = state;
  const rivals = (table?.seats ?? []).filter((_, number) => number !== seat?.number);
  const list = byId("rivals");
  while (list.children.length > rivals.length) list.lastElementChild?.remove();
  rivals.forEach((rival, index) => {
    drawRival(/** @type {HTMLElement} */ (list.children[index] ?? list.appendChild(rivalElement())), rival);
  });
  list.hidden = !rivals.length;
  byId("title").classList.toggle("unseen", rivals.length > 0);
  setText(byId("title"), table?.title ?? "Bananagrams");
  setText(byId("status"), status(state));
  byId("status").classList.toggle("offline", state.connection === "offline");
  drawClock(state);
}

function rivalElement() {
  const made = element("li");
  made.append(element("bdi"), element("b"));
  return made;
}

/** @type {(node: HTMLElement, rival: Rival) => void} */
function drawRival(node, { name, rack, laid, out, stuck }) {
  setText(node.children[0], name);
  setText(node.children[1], out || (stuck ? `${rack} stuck` : String(rack)));
  node.title = `${name}: ${out || `${counted(rack, "tile")} on the rack`}`;
  node.className = out ? "out" : rack ? "" : "close";
  node.style.setProperty("--done", String(out ? 0 : laid / (laid + rack)));
}

/** @param {State} state */
export function drawClock(state) {
  const { table } = state;
  const clock = byId("clock");
  clock.hidden = table?.phase !== "playing" || table.startsIn !== null;
  if (!table) return;
  const left = table.endsIn === null ? null : table.endsIn - sinceHeard(state);
  setText(clock, left === null ? minutes(table.played + sinceHeard(state)) : `${minutes(Math.ceil(left))} left`);
  clock.classList.toggle("short", left !== null && left < 60);
}

/** @param {State} state The one lasting thing that most needs saying. */
function status(state) {
  const { table, seat, connection, unconfirmed } = state;
  if (connection === "offline") {
    const waiting = unconfirmed.length ? `${counted(unconfirmed.length, "move")} to send` : "You can still move tiles";
    return seat ? `Offline, reconnecting. ${waiting}.` : "Offline, reconnecting.";
  }
  if (table?.phase !== "playing" || !seat || seat.out) return "";
  if (seat.stuck) return "You are stuck. Any move takes that back.";
  return table.stalling ? "3 minutes with no progress end the hand." : "";
}
