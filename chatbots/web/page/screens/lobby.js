// A table before its deal.

import { choiceRows } from "../controls.js";
import { box, element, rich } from "../dom.js";

/** @param {import("../wire.js").LobbyScreen} screen */
export function lobbyScreen({ text, choices }) {
  return box(
    "paper",
    element("header", { class: "bar" }, box("titles", element("h1", {}, "Brloh"))),
    element("main", {}, box("card", rich(text), choiceRows(choices))),
  );
}
