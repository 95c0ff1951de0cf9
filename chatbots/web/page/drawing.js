// Draws whichever screen is open, and what lies over it.

import { byId, element, update } from "./dom.js";
import { notes } from "./notes.js";
import { homeScreen } from "./screens/home.js";
import { lobbyScreen } from "./screens/lobby.js";
import { replayScreen } from "./screens/replay.js";
import { tableScreen } from "./screens/table.js";
import { tournamentScreen } from "./screens/tournament.js";
import { closeSheet, isSheetOpen } from "./sheet.js";
import { page, state } from "./state.js";
import { select } from "./table/picker.js";
import { dressTelegram, telegram } from "./telegram.js";
import { say } from "./words.js";

/** @import { Screen } from "./wire.js" */

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
let usesKeyboard = false;

prefersDark.addEventListener("change", redraw);
addEventListener("keydown", () => {
  usesKeyboard = true;
});

/** @param {Screen} screen */
function drawn(screen) {
  switch (screen.kind) {
    case "table":
      return tableScreen(screen);
    case "lobby":
      return lobbyScreen(screen);
    case "home":
      return homeScreen(screen);
    case "tournament":
      return tournamentScreen(screen);
    case "replay":
      return replayScreen(screen);
  }
}

export function redraw() {
  const { screen, status } = state;
  const root = byId("page");
  const problem = status && element("p", { class: "status", role: "alert" }, say(status));
  document.documentElement.dataset.theme = telegram("6.0")?.colorScheme ?? (prefersDark.matches ? "dark" : "light");
  if (screen)
    update(
      root,
      drawn(screen),
      notes(),
      problem,
      state.toast && element("p", { class: "toast", role: "alert" }, state.toast),
    );
  else update(root, element("main", { class: "splash" }, element("h1", {}, "Brloh"), problem));
  document.title = `${root.querySelector(".your-turn") ? "▶ " : ""}${screen?.kind === "table" ? state.guide.title : "Brloh"}`;
  if (telegram())
    dressTelegram(
      wayBack() !== null,
      /** @type {`#${string}`} */ (getComputedStyle(root.children[0]).getPropertyValue("--edge")),
    );
  // The focused button is gone. No move's button gets the focus, since a second Enter would play that.
  if (usesKeyboard && document.activeElement === document.body) {
    /** @type {HTMLElement | null} */ (root.querySelector(".legal, .go-on") ?? root.querySelector(".question"))?.focus({
      preventScroll: true,
    });
  }
}

/** What Telegram's Back button does now, if anything. */
export function wayBack() {
  if (isSheetOpen()) return closeSheet;
  if (state.tapped.length) return () => select([]);
  return state.back ? () => page.choose(state.back) : null;
}
