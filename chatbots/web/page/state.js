// All that the page knows. A screen is drawn from this, and `page.redraw()` follows each change.

/** @import { Status } from "./connection.js" */
/** @import { Frame, Guide, MoveButton, Rich, Screen } from "./wire.js" */

export const state = {
  /** @type {Screen | null} */
  screen: null,
  /** The data that opens the screen which Back leads to. */
  back: "",
  /** @type {Status} */
  status: "connecting",
  /** @type {Guide} */
  guide: { game: "", title: "", rules: [], glossary: {} },
  /** @type {Rich[]} */
  log: [],
  /** The past move that is being shown in place of the screen's own position. @type {Frame | null} */
  frame: null,
  /** Ends the look at a finished round. @type {(() => void) | null} */
  goOn: null,
  /** The pieces that have been tapped towards a move. @type {string[]} */
  tapped: [],
  /** A move is on its way, so no other is offered. */
  isSending: false,
  isResultHidden: false,
  /** A hint with its move's data, or the answer to a wrong move. It lasts until the next decision. @type {{text: Rich, data?: string} | null} */
  advice: null,
  /** The tip that the player has closed. */
  closedTip: "",
  /** A short answer from the server, which goes by itself. */
  toast: "",
  /** The server's clock less ours, in seconds. */
  clockOffset: 0,
};

// `main.js` fills these in.
export const page = {
  redraw() {},
  /** @param {string} _data */
  choose(_data) {},
  /** @param {string} _name */
  joinAsGuest(_name) {},
  /** @param {string} _text */
  toast(_text) {},
};

/** @param {Partial<typeof state>} changes */
export function change(changes) {
  Object.assign(state, changes);
  page.redraw();
}

/** @param {Screen | null} screen @returns {MoveButton[]} */
export const movesOf = (screen) => (screen && "moves" in screen ? screen.moves : []);
