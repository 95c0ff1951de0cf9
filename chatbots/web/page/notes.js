// What a person is told or asked, over whichever screen is open. The newest lies on top.

import { iconButton } from "./controls.js";
import { box, button, element, rich } from "./dom.js";
import { signal } from "./feedback.js";
import { page } from "./state.js";
import { say } from "./words.js";

/** @import { Button, Note, Update } from "./wire.js" */

const BRIEF_LABEL = 10; // A lone button this short stands beside the text.

/** Those that the server withdraws once they are answered. @type {Note[]} */
let asks = [];
/** Those that stay until they are answered or closed. @type {Note[]} */
let told = [];
/** @type {Set<string>} */
const closed = new Set();

/** @param {Update} update */
export function receiveNotes(update) {
  const known = new Set([...asks, ...told].map((note) => note.id));
  const fresh = update.notes.filter(
    (note, at, all) => !known.has(note.id) && all.findIndex(({ id }) => id === note.id) === at,
  );
  if ([...fresh, ...update.asks].some((note) => !known.has(note.id))) signal("turn");
  asks = update.asks;
  told = [...told, ...fresh];
}

// A new connection has not offered their choices.
export function dropStaleNotes() {
  told = told.map((note) => ({
    ...note,
    choices: note.choices.map((row) => row.filter(({ data }) => data.startsWith("o:"))),
  }));
}

export function notes() {
  const open = [...told, ...asks].filter((note) => !closed.has(note.id));
  const note = open.at(-1);
  if (!note) return null;
  const close = () => {
    closed.add(note.id);
    page.redraw();
  };
  /** @param {string} data */
  const answer = (data) => {
    if (told.includes(note)) closed.add(note.id);
    page.choose(data);
  };
  /** @param {Button} offered @param {number} at */
  const choice = ({ label, data }, at) =>
    button(label, () => answer(data), { class: `${at ? "plain" : "main"} sends`, "data-key": data });
  const all = note.choices.flat();
  const isBrief = all.length === 1 && all[0].label.length <= BRIEF_LABEL;
  const card = element(
    "div",
    { class: open.length > 1 ? "note card stacked" : "note card", "data-key": note.id, role: "alert" },
    box(
      "said",
      rich(note.text),
      isBrief && all.map(choice),
      iconButton("close", say("close"), close, { class: "round sends" }),
    ),
    !isBrief && note.choices.map((row) => box("row", row.map(choice))),
  );
  return element("aside", { class: "notes" }, card);
}
