// A table before its deal: its seats, its settings, and the invitation to it.

import { bar } from "../bar.js";
import { choice } from "../controls.js";
import { box, button, byId, element, rich } from "../dom.js";
import { page, state } from "../state.js";
import { rulesButton } from "../table/tools.js";
import { telegram } from "../telegram.js";
import { say } from "../words.js";
import { coverOf } from "./home.js";

/** @import { Chair, LobbyScreen, Setting } from "../wire.js" */

const LONGEST_NAME = 32;

/** @param {LobbyScreen} screen */
export function lobbyScreen({ cover, chairs, settings, text, main, invite, link, asks_name }) {
  const people = box(
    "card people",
    cover && coverOf(cover),
    element("ul", { class: "chairs" }, chairs.map(chair)),
    invite && choice(invite),
    link && invitation(link),
  );
  const buttons = asks_name
    ? guestForm()
    : box(
        "row",
        main.map((each, at) => choice(each, at ? "plain" : "main")),
      );
  return box(
    "lobby paper",
    bar(cover ? state.guide.title : "Brloh", "", cover && rulesButton()),
    element(
      "main",
      { tabindex: 0 },
      box("columns", people, settings.length > 0 && box("card settings", settings.map(setting))),
    ),
    element("footer", { class: "dock" }, element("div", { role: "status" }, rich(text)), buttons),
  );
}

/** @param {Chair} chair */
function chair({ sign, name, detail }) {
  const words = element(
    "span",
    { class: "words" },
    element("span", { class: "b" }, name),
    element("small", {}, detail),
  );
  return element("li", {}, element("span", { class: "sign", "aria-hidden": "true" }, sign), words);
}

/** @param {Setting} setting */
function setting({ title, values }) {
  const shown = values.map((value) =>
    value.data
      ? choice(value, "value repeats", value.label, { "aria-pressed": `${value.is_set}` })
      : element("span", { class: "b" }, value.label),
  );
  return element(
    "div",
    { class: "setting", role: "group", "aria-label": title, "data-key": title },
    element("small", {}, title),
    box("values", shown),
  );
}

/** @param {string} link */
function invitation(link) {
  const field = () => /** @type {HTMLInputElement} */ (byId("link"));
  // Where the clipboard is closed to the page, the link is left selected.
  const copy = () => {
    field().select();
    navigator.clipboard?.writeText(link).then(() => page.toast(say("copied")), console.warn);
  };
  const share = () => {
    const app = telegram();
    if (app) app.openTelegramLink(`https://t.me/share/url?url=${encodeURIComponent(link)}`);
    else navigator.share({ url: link }).catch(console.warn);
  };
  return box(
    "invitation",
    element("label", { for: "link" }, element("small", {}, say("send-link"))),
    box(
      "row",
      element("input", { id: "link", readonly: true, value: link }),
      (telegram() || "share" in navigator) && button(say("share"), share, { class: "plain" }),
      button(say("copy"), copy, { class: "plain" }),
    ),
  );
}

function guestForm() {
  const join = () => {
    const field = /** @type {HTMLInputElement} */ (byId("name"));
    if (field.value.trim()) page.joinAsGuest(field.value.trim());
    else field.focus();
  };
  const field = element("input", {
    id: "name",
    maxlength: LONGEST_NAME,
    autocomplete: "given-name",
    placeholder: say("your-name"),
    "aria-label": say("your-name"),
  });
  field.onkeydown = (/** @type {KeyboardEvent} */ event) => void (event.key === "Enter" && join());
  return box("row", field, button(say("sit-down"), join, { class: "main sends" }));
}
