// A person's home.

import { bar } from "../bar.js";
import { choice, icon, picture } from "../controls.js";
import { box, classes, element } from "../dom.js";
import { soundButton } from "../table/tools.js";

/** @import { Cover, GameOffer, HomeScreen, Shelf } from "../wire.js" */

/** @param {HomeScreen} screen */
export function homeScreen({ greeting, current, games, past, more }) {
  const sections = [current.map(shelf), games.map(offer), past.map(shelf)].map((each, at) =>
    element("div", { class: "columns", "data-key": at }, each),
  );
  const footer = box(
    "row footer",
    more.map((each) => choice(each)),
    soundButton(),
  );
  return box("home paper", bar("Brloh", greeting), element("main", {}, sections, footer));
}

/** @param {Cover} cover */
export function coverOf({ game, title, pitch, art }) {
  const fan = box(
    "fan",
    art.map((each) => picture(game, each)),
  );
  return element(
    "div",
    { class: "cover", "data-game": game },
    fan,
    box("words", element("h2", {}, title), element("p", {}, pitch)),
  );
}

/** @param {GameOffer} offer */
function offer({ cover, buttons, ladder_title, ladder }) {
  const next = ladder.find((rung) => !rung.is_set);
  const rungs = ladder.map((rung) =>
    choice(rung, classes("rung", { beaten: rung.is_set, next: rung === next }), [
      rung.is_set && element("span", { class: "star" }, "★"),
      rung.label,
    ]),
  );
  return element(
    "section",
    { class: "card game", "data-key": cover.game, "aria-label": cover.title },
    coverOf(cover),
    box(
      "row",
      buttons.map((each, at) => choice(each, at ? "plain" : "main")),
    ),
    element("small", {}, ladder_title),
    element("div", { class: "ladder", role: "group", "aria-label": ladder_title }, rungs),
  );
}

/** @param {Shelf} shelf */
function shelf({ title, entries }) {
  const rows = entries.map(({ sign, title, detail, data, is_urgent }) =>
    choice({ label: title, data }, classes("entry", { urgent: is_urgent }), [
      element("span", { class: "sign", "aria-hidden": "true" }, sign),
      element("span", { class: "words" }, element("span", { class: "b" }, title), element("small", {}, detail)),
      icon("next"),
    ]),
  );
  return element("section", { class: "card shelf", "data-key": title }, element("h2", {}, title), rows);
}
