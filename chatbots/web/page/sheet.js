// The one dialog: rules, log, menu, a card's explanation, and the table's longer answers.

import { button, byId, element, nodes } from "./dom.js";
import { page } from "./state.js";
import { say } from "./words.js";

/** @import { Child } from "./dom.js" */

const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
sheet.addEventListener("click", (event) => event.target === sheet && closeSheet());
sheet.onclose = () => page.redraw();

export const isSheetOpen = () => sheet.open;
export const closeSheet = () => sheet.close();

/** @param {Child[]} content */
export function openSheet(...content) {
  const body = element("div", { class: "body", tabindex: 0 }, ...content);
  sheet.replaceChildren(body, button(say("close"), closeSheet, { class: "plain close" }));
  sheet.ariaLabel = body.textContent.trim().split("\n")[0].slice(0, 60);
  if (!sheet.open) sheet.showModal();
  body.focus();
  page.redraw();
  return body;
}

/** @param {Child[]} content */
export function addToSheet(...content) {
  sheet.querySelector(".body")?.append(...nodes(content));
}

// A new connection has not offered the choices that the old one did.
export function closeStaleSheet() {
  if (sheet.querySelector(".sends")) closeSheet();
}
