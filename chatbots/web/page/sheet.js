// The one dialog: rules, log, menu, a card's explanation, and the table's longer answers.

import { button, byId, element } from "./dom.js";

export function openSheet(words, ...content) {
  const sheet = byId("sheet");
  const body = element("div", { class: "body", tabindex: "0" }, content.flat());
  sheet.replaceChildren(body, button(words.close, closeSheet, { class: "close" }));
  sheet.ariaLabel = body.textContent.trim().split("\n")[0].slice(0, 60);
  sheet.onclick = (event) => event.target === sheet && closeSheet();
  if (!sheet.open) sheet.showModal();
  body.focus();
  return body;
}

export function addToSheet(...content) {
  byId("sheet").querySelector(".body")?.append(...content.filter(Boolean));
}

export function closeSheet() {
  byId("sheet").close();
}
