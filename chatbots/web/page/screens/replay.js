// A review: the game, one move at a time, along the chart of the viewer's chances.

import { iconButton } from "../controls.js";
import { box, button, element, rich, shape } from "../dom.js";
import { page, state } from "../state.js";
import { explain, felt, ownSeat } from "../table/board.js";
import { tableBar } from "../table/tools.js";
import { say } from "../words.js";

/** @import { ReplayScreen } from "../wire.js" */

const SEEK_MS = 70; // The server reads only so many picks a second.

/** The step that was asked for last, until it is shown. @type {number | null} */
let wanted = null;
let isPacing = false;

/** @param {ReplayScreen} screen @param {number} step */
function seek(screen, step) {
  wanted = Math.max(0, Math.min(step, screen.steps));
  if (isPacing) return;
  const sent = wanted;
  isPacing = true;
  page.choose(screen.seek + sent);
  setTimeout(() => {
    isPacing = false;
    if (wanted !== null && wanted !== sent && state.screen?.kind === "replay") seek(screen, wanted);
  }, SEEK_MS);
}

/** @param {ReplayScreen} screen */
export function replayScreen(screen) {
  const { layout, players, you, played, better, steps } = screen;
  if (wanted === screen.step && !isPacing) wanted = null;
  const step = wanted ?? screen.step;
  const board = { layout, players, you, marks: { played, advised: better }, tap: explain };
  const legend =
    better.length > 0 &&
    box(
      "legend",
      element("span", { class: "played" }, say("played")),
      element("span", { class: "advised" }, say("better")),
    );
  return element(
    "div",
    { class: "replay table", "data-game": state.guide.game },
    tableBar(layout.heading, []),
    element(
      "main",
      {},
      felt(board),
      element("div", { class: "coach", role: "status", tabindex: 0 }, box("said", rich(screen.text), legend)),
      ownSeat(board),
      box(
        "ask",
        box(
          "choices",
          iconButton("back", say("previous"), () => seek(screen, step - 1), {
            class: "round repeats",
            disabled: step === 0,
          }),
          chart(screen, step),
          iconButton("next", say("next"), () => seek(screen, step + 1), {
            class: "round repeats",
            disabled: step === steps,
          }),
        ),
        box(
          "highlights",
          screen.highlights.map((each) =>
            button(each.label, () => seek(screen, each.step), {
              class: `highlight ${each.mood}`,
              "aria-pressed": `${each.step === step}`,
            }),
          ),
        ),
      ),
    ),
  );
}

/** @param {ReplayScreen} screen @param {number} step */
function chart(screen, step) {
  const { chances, steps, highlights } = screen;
  /** @param {number} at */
  const x = (at) => (100 * at) / Math.max(steps, 1);
  const points = chances.map((chance, at) => `${(100 * at) / (chances.length - 1)},${100 * (1 - chance)}`).join(" ");
  /** @param {number} at @param {string} name */
  const upright = (at, name) => shape("line", { class: name, x1: x(at), x2: x(at), y1: 0, y2: 100 });
  const drawing = shape(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
    shape("polygon", { points: `0,100 ${points} 100,100` }),
    shape("polyline", { points }),
    ...highlights.map((each) => upright(each.step, each.mood)),
    upright(step, "now"),
  );
  const slider = element("input", {
    type: "range",
    class: "repeats",
    min: 0,
    max: steps,
    value: step,
    "aria-label": say("chances"),
  });
  slider.oninput = (/** @type {Event} */ event) =>
    seek(screen, Number(/** @type {HTMLInputElement} */ (event.target).value));
  return box("chart", drawing, element("small", { "aria-hidden": "true" }, say("chances")), slider);
}
