// The bar above a table: its name, the log, the rules and the menu.

import { choiceRows, iconButton } from "../controls.js";
import { box, button, element, rich } from "../dom.js";
import { hasSound, toggleSound } from "../feedback.js";
import { closeSheet, openSheet } from "../sheet.js";
import { state } from "../state.js";
import { say } from "../words.js";

/** @import { Button } from "../wire.js" */

export function showLog() {
  const body = openSheet(
    element("h2", {}, say("log")),
    state.log.map((line) => rich(line)),
  );
  body.scrollTop = body.scrollHeight;
}

function showRules() {
  openSheet(
    element("h2", {}, state.guide.title),
    [state.guide.rules, ...Object.values(state.guide.glossary)].map((text) => rich(text)),
  );
}

/** @param {Button[]} more */
function showMenu(more) {
  const switchSound = () => {
    toggleSound();
    closeSheet();
  };
  const own = [
    button(`🕘 ${say("log")}`, showLog, { class: "plain" }),
    button(say(hasSound ? "sound-off" : "sound-on"), switchSound, { class: "plain" }),
  ];
  openSheet(element("h2", {}, say("menu")), box("row", own), choiceRows(more.map((each) => [each])));
}

/** @param {string} heading @param {Button[]} more */
export function tableBar(heading, more) {
  return element(
    "header",
    { class: "bar" },
    box("titles", element("h1", {}, state.guide.title), element("span", { class: "heading" }, heading)),
    iconButton("rules", say("rules"), showRules),
    iconButton("menu", say("menu"), () => showMenu(more)),
  );
}
