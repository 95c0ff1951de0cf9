// The bar above a table, with the rules and the menu.

import { bar } from "../bar.js";
import { choiceRows, iconButton } from "../controls.js";
import { box, button, element, rich } from "../dom.js";
import { hasSound, toggleSound } from "../feedback.js";
import { closeSheet, openSheet } from "../sheet.js";
import { page, state } from "../state.js";
import { say } from "../words.js";

/** @import { Button } from "../wire.js" */

function showLog() {
  const body = openSheet(
    element("h2", {}, say("log")),
    state.log.map((line) => rich(line)),
  );
  body.scrollTop = body.scrollHeight;
}

export function rulesButton() {
  const { title, rules, glossary } = state.guide;
  return iconButton("rules", say("rules"), () =>
    openSheet(
      element("h2", {}, title),
      [rules, ...Object.values(glossary)].map((text) => rich(text)),
    ),
  );
}

export function soundButton() {
  const press = () => {
    toggleSound();
    closeSheet();
    page.redraw();
  };
  return button(say(hasSound ? "sound-off" : "sound-on"), press, { class: "plain", "data-key": "sound" });
}

/** @param {Button[]} more */
function showMenu(more) {
  const log = state.screen?.kind === "table" && button(`🕘 ${say("log")}`, showLog, { class: "plain" });
  openSheet(element("h2", {}, say("menu")), box("row", log, soundButton()), choiceRows(more.map((each) => [each])));
}

/** @param {string} heading @param {Button[]} more */
export const tableBar = (heading, more) =>
  bar(
    state.guide.title,
    heading,
    rulesButton(),
    iconButton("menu", say("menu"), () => showMenu(more)),
  );
