// What the card says of the link and the connection. That comes before anything of the hand.

import { connect } from "./socket.js";
import { state } from "./state.js";

/** @returns {import("./card.js").Card | null} */
export function linkCard() {
  const { connection, watching } = state;
  if (connection === "dead") {
    const how = watching ? "Press Watch on the table's card" : "Use /board";
    return { heading: "This link has ended", lines: [`${how} in Discord to get a new one.`] };
  }
  if (connection === "displaced") {
    return { heading: "Your board is open elsewhere", buttons: [["Play here", connect]] };
  }
  return state.heardAt ? null : { heading: "Connecting…" };
}
