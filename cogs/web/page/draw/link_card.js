// What the card says of the link, and of moves that were not played. That comes before anything of the hand.

import { same } from "../model/cells.js";
import { areSafe } from "../model/slips.js";
import { dismiss } from "../model/unconfirmed.js";
import { counted } from "./dom.js";

/** @typedef {import("./card.js").Card} Card */

const MOST_LISTED = 4;
const MOST_LETTERS = 21;

/** @type {(state: State) => Card | null} */
export function linkCard(state) {
  const { connection, watching, player } = state;
  if (connection === "dead") {
    if (!player.token) return noLink();
    const how = watching ? "Press Watch on the table's card in Discord" : "Use /board in Discord";
    return { heading: "This link has ended", lines: [`${how} to get a new one.`, ...unsent(player)] };
  }
  if (connection === "displaced") {
    return {
      heading: "Your board is open elsewhere",
      lines: unsent(player),
      buttons: [["Play here", state.outside.connect]],
    };
  }
  return state.heardAt ? notPlayed(state) : { heading: "Connecting…" };
}

/** @returns {Card} */
function noLink() {
  return {
    heading: "Open your link from Discord",
    lines: [
      "This address leaves out your private link, so that nobody else can play as you.",
      "Press “Open the touch board” in Discord again, or use /board there and copy its link into this browser.",
      "Any moves that you left unsent in this browser are sent then.",
    ],
  };
}

/** @param {Player} player */
function unsent(player) {
  const moves = player.slips.filter(({ stage }) => stage !== "refused");
  if (!moves.length) return [];
  if (!areSafe()) return ["This browser could not keep these moves, which may not have been played:", ...listed(moves)];
  return [`Open your link in this browser to send ${counted(moves.length, "waiting move")}.`];
}

/** @type {(state: State) => Card | null} */
function notPlayed(state) {
  const moves = state.player.slips.filter(({ stage }) => stage === "refused");
  if (!moves.length) return null;
  const { table } = state;
  const over = table?.phase !== "playing" || moves.every(({ message }) => !same(message.hand, table.hand));
  return {
    heading: moves.length === 1 ? "1 move was not played" : `${moves.length} moves were not played`,
    lines: [...listed(moves), over ? "That hand is over." : "Your tiles are where the board now shows them."],
    buttons: [["OK", () => dismiss(state, moves)]],
  };
}

/** @param {import("../model/slips.js").Slip[]} moves Tiles that were laid one after another share a line. */
function listed(moves) {
  /** @type {Wish[]} */
  const steps = [];
  for (const { message } of moves) {
    const last = steps.at(-1);
    if (last?.type === "arrange" && message.type === "arrange" && areLaid([...last.tiles, ...message.tiles])) {
      last.tiles = [...last.tiles, ...message.tiles];
    } else steps.push({ ...message });
  }
  const lines = steps.map(described);
  if (lines.length <= MOST_LISTED) return lines;
  return [...lines.slice(0, MOST_LISTED - 1), `And ${lines.length - MOST_LISTED + 1} more.`];
}

/** @param {Carry[]} tiles */
const areLaid = (tiles) => tiles.every(([, from, to]) => !from && to);

/** @param {Wish} message */
function described(message) {
  if (message.type === "say") return `Typing “${message.text.slice(0, 40)}”`;
  if (message.type === "dump") return `Dumping ${message.tile[0]}`;
  if (message.type !== "arrange") return `Pressing ${message.type[0].toUpperCase()}${message.type.slice(1)}`;
  const { tiles } = message;
  const what =
    tiles.length > MOST_LETTERS
      ? counted(tiles.length, "tile")
      : tiles.map(([tile, , , face]) => face ?? tile[0]).join(", ");
  if (areLaid(tiles)) return `Laying ${what}`;
  return tiles.every(([, from, to]) => from && !to) ? `Taking back ${what}` : `Moving ${what}`;
}
