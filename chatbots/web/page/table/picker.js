// Turns taps into a move. Each move lists the pieces to tap for it, and is also offered as a button.

import { page, state } from "../state.js";
import { explain } from "./board.js";

/** @import { MoveButton } from "../wire.js" */

/** The moves that begin with these taps. @param {MoveButton[]} moves @param {string[]} taps */
export const matching = (moves, taps = state.tapped) =>
  moves.filter((move) => taps.every((id, at) => move.taps[at] === id));

/** @param {MoveButton[]} moves */
export const marksFor = (moves) => ({
  legal: matching(moves).flatMap((move) => move.taps[state.tapped.length] ?? []),
  picked: state.tapped,
});

/** @param {string[]} taps */
export function select(taps) {
  state.tapped = taps;
  page.redraw();
  if (taps.length)
    /** @type {HTMLElement | null} */ (document.querySelector(".choices .main"))?.focus({ preventScroll: true });
}

/** @param {MoveButton[]} moves @param {string} id */
export function tap(moves, id) {
  const next = [[...state.tapped, id], [id]].find((taps) => matching(moves, taps).length);
  if (id === state.tapped.at(-1)) select([]);
  else if (!next) state.tapped.length ? select([]) : explain(id);
  // One tap never moves, since a thumb slips.
  else if (next.length > 1 && matching(moves, next).length === 1) page.choose(matching(moves, next)[0].data);
  else select(next);
}
