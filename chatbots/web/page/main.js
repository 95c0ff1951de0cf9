// Starts the page: connects it, sends its picks, and passes the server's messages on.

import { connect } from "./connection.js";
import { choiceRows } from "./controls.js";
import { credentials, dropGuestKey, keep } from "./credentials.js";
import { element, rich } from "./dom.js";
import { redraw, wayBack } from "./drawing.js";
import { dropStaleNotes } from "./notes.js";
import { guardPresses } from "./presses.js";
import { addToSheet, closeSheet, closeStaleSheet, isSheetOpen, openSheet } from "./sheet.js";
import { change, movesOf, page, state } from "./state.js";
import { explain } from "./table/board.js";
import { select } from "./table/picker.js";
import { skipWait } from "./table/playback.js";
import { joinTelegram } from "./telegram.js";
import { receiveUpdate } from "./updates.js";
import { say, speak } from "./words.js";

/** @import { Status } from "./connection.js" */
/** @import { Reply, ToPage } from "./wire.js" */

const TOAST_MS = 4000;

let toastTimer = 0;

speak(navigator.language.slice(0, 2));
Object.assign(page, { redraw, choose, toast, joinAsGuest: (/** @type {string} */ guest_name) => send({ guest_name }) });
const send = connect(credentials, receive, showStatus);
guardPresses(skipWait, (piece) => explain(piece.dataset.id ?? ""));
joinTelegram(redraw, () => wayBack()?.());
addEventListener("hashchange", () => location.reload());
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !isSheetOpen() && state.tapped.length) select([]);
});
setInterval(() => document.querySelector(".clock") && redraw(), 1000);
redraw();

/** @param {string} data */
function choose(data) {
  closeSheet();
  state.isSending = send({ data }) && movesOf(state.screen).some((move) => move.data === data);
  select([]);
}

/** @param {ToPage} message */
function receive(message) {
  if (message.kind === "update") {
    receiveUpdate(message);
  } else if (message.kind === "session") {
    keep(message);
  } else if (message.kind === "reply" && isHint(message)) {
    change({ advice: { text: message.text, data: message.choices[0][0].data } });
  } else if (message.kind === "reply") {
    state.isSending = false;
    const image =
      message.picture && element("img", { src: `data:image/png;base64,${message.picture}`, alt: say("chart") });
    (message.follows ? addToSheet : openSheet)(image, rich(message.text), choiceRows(message.choices));
  } else {
    if (message.alert) openSheet(rich([[message.text || say("not-now")]]));
    else if (message.text && state.isSending) change({ advice: { text: [[message.text]] } });
    else if (message.text) toast(message.text);
    // A move that was made is answered by silence, and then by its update.
    if (message.alert || message.text) change({ isSending: false });
  }
}

/** A hint offers one of the moves that the table does. @param {Reply} reply */
function isHint({ choices }) {
  return choices.flat().length === 1 && movesOf(state.screen).some((move) => move.data === choices[0][0].data);
}

/** @param {string} text */
function toast(text) {
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => change({ toast: "" }), TOAST_MS);
  change({ toast: text });
}

/** @param {Status} status */
function showStatus(status) {
  if (status === "no-access" && dropGuestKey()) location.reload();
  if (status) closeStaleSheet();
  if (status) dropStaleNotes();
  change(status === "no-access" ? { status, screen: null } : { status });
}
