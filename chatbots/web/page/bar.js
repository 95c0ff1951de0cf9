// The bar at the top of every screen.

import { iconButton } from "./controls.js";
import { box, element } from "./dom.js";
import { page, state } from "./state.js";
import { telegram } from "./telegram.js";
import { say } from "./words.js";

/** Inside Telegram, its own Back button does that job. @param {string} title @param {string} heading @param {import("./dom.js").Child[]} tools */
export function bar(title, heading, ...tools) {
  const back = state.back && !telegram() && iconButton("back", say("back"), () => page.choose(state.back));
  const titles = box("titles", element("h1", {}, title), heading && element("span", { class: "heading" }, heading));
  return element("header", { class: "bar" }, back, titles, ...tools);
}
