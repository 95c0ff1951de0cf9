// Shows the server's updates in order. Each waits until the moves before it have been played.

import { keepPlace } from "./credentials.js";
import { signal } from "./feedback.js";
import { receiveNotes } from "./notes.js";
import { change, movesOf, page, state } from "./state.js";
import { play, stopPlaying } from "./table/playback.js";
import { speak } from "./words.js";

/** @import { Update } from "./wire.js" */

const MOST_UPDATES_SHOWN = 3; // A page that is further behind hurries.

/** The first is being shown. @type {Update[]} */
const updates = [];

/** Its notes do not wait, and nor does another screen. @param {Update} update */
export function receiveUpdate(update) {
  state.clockOffset = update.now - Date.now() / 1000;
  keepPlace(update.at);
  receiveNotes(update);
  if (updates.length && updates[0].at !== update.at) stopPlaying();
  if (updates.push(update) === 1) showUpdates();
  else page.redraw();
}

async function showUpdates() {
  for (; updates.length; updates.shift()) {
    // An update is whole, so one that fails does not spoil the next.
    await showUpdate(updates[0]).catch(reportError);
  }
}

/** @param {Update} update */
async function showUpdate({ at, back, screen, language, frames, remarks, log, guide }) {
  const before = state.screen;
  if (frames.length) Object.assign(state, { tapped: [], advice: null });
  if (remarks.length) page.toast(remarks.map((line) => line.map(([text]) => text).join("")).join(" "));
  state.log.push(...remarks);
  for (const frame of frames) {
    if (updates.some((later) => later.at !== at)) break;
    const isLast = frame === frames.at(-1) && updates.length === 1;
    if (screen.kind === "table")
      await play(frame, screen, { isLast, isHurried: document.hidden || updates.length > MOST_UPDATES_SHOWN });
  }
  if (state.status === "no-access") return;
  const hasNewMoves = JSON.stringify(movesOf(screen)) !== JSON.stringify(movesOf(before));
  const result = screen.kind === "table" && !(before?.kind === "table" && before.result) && screen.result;
  if (result) signal(result.mood);
  else if (hasNewMoves && movesOf(screen).length) signal("turn");
  speak(language);
  change({
    screen,
    back,
    advice: hasNewMoves ? null : state.advice,
    frame: null,
    isSending: false,
    guide: guide ?? state.guide,
    log: log ?? state.log,
    tapped: hasNewMoves ? [] : state.tapped,
    isResultHidden: state.isResultHidden && !result,
  });
}
