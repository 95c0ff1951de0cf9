// A tournament: a bracket, or a league's table and its fixtures.

import { bar } from "../bar.js";
import { choice, icon } from "../controls.js";
import { box, classes, element, rich } from "../dom.js";

/** @import { Round, Tie, TournamentScreen } from "../wire.js" */

/** @param {TournamentScreen} screen */
export function tournamentScreen({ title, text, is_over, columns, rows, rounds, is_bracket, main, more }) {
  const head = element(
    "thead",
    {},
    element(
      "tr",
      {},
      columns.map((name) => element("th", { scope: "col" }, name)),
    ),
  );
  const body = element(
    "tbody",
    {},
    rows.map((row) =>
      element(
        "tr",
        { class: row.is_own && "own" },
        row.cells.map((cell) => element("td", {}, cell)),
      ),
    ),
  );
  return box(
    "tournament paper",
    bar("Brloh", ""),
    element(
      "main",
      { tabindex: 0 },
      box(classes("card state", { over: is_over }), element("h2", {}, title), rich(text)),
      rows.length > 0 && box("card standings", element("table", {}, head, body)),
      rounds.length > 0 &&
        element("div", { class: is_bracket ? "bracket" : "fixtures", tabindex: is_bracket && 0 }, rounds.map(round)),
      box(
        "row footer",
        more.map((each) => choice(each)),
      ),
    ),
    main.length > 0 &&
      element(
        "footer",
        { class: "dock" },
        box(
          "row",
          main.map((each, at) => choice(each, at ? "plain" : "main")),
        ),
      ),
  );
}

/** @param {Round} round */
const round = ({ title, ties }) =>
  box(
    "round-of",
    element("h3", {}, title),
    box(
      "ties",
      ties.map((each) => box("slot", tie(each))),
    ),
  );

/** @param {Tie} tie */
function tie({ sides, remark, watch }) {
  const lines = sides.map(({ name, score, won, is_own }) =>
    element(
      "span",
      { class: classes("side", { won, own: is_own }) },
      element("span", { class: "name" }, name),
      won && "✓ ",
      score,
    ),
  );
  const content = element("span", { class: "sides" }, lines, remark && element("small", {}, remark));
  return watch ? choice(watch, "tie", [content, icon("next")], { title: watch.label }) : box("tie", content);
}
