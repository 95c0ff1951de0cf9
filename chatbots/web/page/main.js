// Starts the page: passes the server's messages on, and draws whichever screen is open.

import { connect } from "./connection.js";
import { choiceRows } from "./controls.js";
import { credentials, dropGuestKey, keep, keepPlace } from "./credentials.js";
import { byId, element, rich, update } from "./dom.js";
import { signal } from "./feedback.js";
import { dropStaleNotes, notes, receiveNotes } from "./notes.js";
import { guardPresses } from "./presses.js";
import { homeScreen } from "./screens/home.js";
import { lobbyScreen } from "./screens/lobby.js";
import { replayScreen } from "./screens/replay.js";
import { tableScreen } from "./screens/table.js";
import { tournamentScreen } from "./screens/tournament.js";
import { addToSheet, closeSheet, closeStaleSheet, isSheetOpen, openSheet } from "./sheet.js";
import { page, state } from "./state.js";
import { explain } from "./table/board.js";
import { select } from "./table/picker.js";
import { play, skipWait, stopPlaying } from "./table/playback.js";
import { dressTelegram, joinTelegram, telegram } from "./telegram.js";
import { say, speak } from "./words.js";

/** @import { Status } from "./connection.js" */
/** @import { MoveButton, Reply, Screen, ToPage, Update } from "./wire.js" */

const TOAST_MS = 4000;
const SENDING_MS = 500; // An update may follow its answer by this much.
const MOST_UPDATES_SHOWN = 3; // A page that is further behind hurries.

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
/** The first is being shown. @type {Update[]} */
const updates = [];
let toastTimer = 0;
let sendingTimer = 0;
let usesKeyboard = false;

speak(navigator.language.slice(0, 2));
Object.assign(page, { redraw, choose, toast, joinAsGuest: (/** @type {string} */ guest_name) => send({ guest_name }) });
const send = connect(credentials, receive, showStatus);
guardPresses(skipWait, (piece) => explain(piece.dataset.id ?? ""));
joinTelegram(redraw, () => wayBack()?.());
prefersDark.addEventListener("change", redraw);
addEventListener("hashchange", () => location.reload());
addEventListener("keydown", (event) => {
  usesKeyboard = true;
  if (event.key === "Escape" && !isSheetOpen() && state.tapped.length) select([]);
});
setInterval(() => document.querySelector(".clock") && redraw(), 1000);
redraw();

/** @param {string} data */
function choose(data) {
  closeSheet();
  clearTimeout(sendingTimer);
  state.isSending = send({ data }) && movesOf(state.screen).some((move) => move.data === data);
  select([]);
}

/** @param {Screen | null} screen @returns {MoveButton[]} */
function movesOf(screen) {
  return screen && "moves" in screen ? screen.moves : [];
}

/** What Telegram's Back button does now, if anything. */
function wayBack() {
  if (isSheetOpen()) return closeSheet;
  if (state.tapped.length) return () => select([]);
  return state.back ? () => choose(state.back) : null;
}

/** @param {ToPage} message */
function receive(message) {
  if (message.kind === "update") {
    state.clockOffset = message.now - Date.now() / 1000;
    keepPlace(message.at);
    receiveNotes(message);
    if (updates.length && updates[0].at !== message.at) stopPlaying();
    if (updates.push(message) === 1) showUpdates();
    else redraw();
  } else if (message.kind === "session") {
    keep(message);
  } else if (message.kind === "reply" && isHint(message)) {
    change({ advice: { text: message.text, data: message.choices[0][0].data } });
  } else if (message.kind === "reply") {
    const image =
      message.picture && element("img", { src: `data:image/png;base64,${message.picture}`, alt: say("chart") });
    (message.follows ? addToSheet : openSheet)(image, rich(message.text), choiceRows(message.choices));
  } else {
    if (message.alert) openSheet(rich([[message.text || say("not-now")]]));
    else if (message.text && state.isSending) change({ advice: { text: [[message.text]] } });
    else if (message.text) toast(message.text);
    if (state.isSending) sendingTimer = setTimeout(() => change({ isSending: false }), SENDING_MS);
  }
}

/** A hint offers one of the moves that the table does. @param {Reply} reply */
function isHint({ choices }) {
  return choices.flat().length === 1 && movesOf(state.screen).some((move) => move.data === choices[0][0].data);
}

/** @param {Partial<typeof state>} changes */
function change(changes) {
  Object.assign(state, changes);
  redraw();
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
  if (remarks.length) toast(remarks.map((line) => line.map(([text]) => text).join("")).join(" "));
  state.log.push(...remarks);
  // A lesson that ends a round stays on that round's cards, so the next deal is not played.
  const end =
    screen.kind === "table" && screen.layout.round_end ? frames.findIndex((frame) => frame.layout.round_end) : -1;
  for (const frame of end < 0
    ? frames
    : [...frames.slice(0, end), { ...frames[end], layout: { ...frames[end].layout, round_end: null } }]) {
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

/** @param {Screen} screen */
function drawn(screen) {
  switch (screen.kind) {
    case "table":
      return tableScreen(screen);
    case "lobby":
      return lobbyScreen(screen);
    case "home":
      return homeScreen(screen);
    case "tournament":
      return tournamentScreen(screen);
    case "replay":
      return replayScreen(screen);
  }
}

function redraw() {
  const { screen, status } = state;
  const root = byId("page");
  const problem = status && element("p", { class: "status", role: "alert" }, say(status));
  document.documentElement.dataset.theme = telegram("6.0")?.colorScheme ?? (prefersDark.matches ? "dark" : "light");
  if (screen)
    update(
      root,
      drawn(screen),
      notes(),
      problem,
      state.toast && element("p", { class: "toast", role: "alert" }, state.toast),
    );
  else update(root, element("main", { class: "splash" }, element("h1", {}, "Brloh"), problem));
  document.title = `${root.querySelector(".your-turn") ? "▶ " : ""}${screen?.kind === "table" ? state.guide.title : "Brloh"}`;
  if (telegram())
    dressTelegram(
      wayBack() !== null,
      /** @type {`#${string}`} */ (getComputedStyle(root.children[0]).getPropertyValue("--edge")),
    );
  // The focused button is gone. No move's button gets the focus, since a second Enter would play that.
  if (usesKeyboard && document.activeElement === document.body) {
    /** @type {HTMLElement | null} */ (root.querySelector(".legal, .go-on") ?? root.querySelector(".question"))?.focus({
      preventScroll: true,
    });
  }
}
