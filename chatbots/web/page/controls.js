// The buttons, icons and pictures that every screen uses.

import { box, button, element, shape } from "./dom.js";
import { page } from "./state.js";

/** @import { Attributes, Child } from "./dom.js" */
/** @import { Button } from "./wire.js" */

const ICONS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  log: "M12 3a9 9 0 1 0 .01 0M12 7v5l3.5 2",
  rules: "M12 3a9 9 0 1 0 .01 0M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 1.9M12 17v.1",
  hint: "M9 15.5c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5zM9.5 18.5h5M11 21h2",
  undo: "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  list: "M9 7h11M9 12h11M9 17h11M4.5 7v.1M4.5 12v.1M4.5 17v.1",
};
const PICTURE_RETRY_MS = 3000;

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  shape("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, shape("path", { d: ICONS[name] }));

/** @param {keyof typeof ICONS} name @param {string} label @param {() => void} press @param {Attributes} attributes */
export function iconButton(name, label, press, attributes = {}) {
  return button(icon(name), press, {
    class: "round",
    "aria-label": label,
    title: label,
    "data-key": name,
    ...attributes,
  });
}

/**
 * A button that the server has offered.
 * @param {Button} offered @param {string} look @param {Child} content @param {Attributes} attributes
 */
export function choice({ label, data }, look = "plain", content = label, attributes = {}) {
  return button(content, () => page.choose(data), { class: `${look} sends`, "data-key": data, ...attributes });
}

/** @param {Button[][]} rows */
export const choiceRows = (rows) =>
  rows.map((row) =>
    box(
      "row",
      row.map((each) => choice(each)),
    ),
  );

/** @param {string} game @param {string} art @param {string} name */
export function picture(game, art, name = "art") {
  const made = element("img", { src: `art/${game}/${art}.png`, alt: "", class: name, draggable: "false" });
  made.onerror = () =>
    setTimeout(() => made.isConnected && made.setAttribute("src", made.getAttribute("src") ?? ""), PICTURE_RETRY_MS);
  return made;
}
