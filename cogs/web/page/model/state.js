// This page's one state, which `main` hands to everything that plays or draws, and the socket keeps up to date.

import { newState } from "./model.js";

export const state = newState();

let listener = () => {};

/** @param {() => void} settled Works out what the page shows. */
export function onSettle(settled) {
  listener = settled;
}

/** Call it when the view or the unconfirmed messages have changed. */
export const settle = () => listener();
