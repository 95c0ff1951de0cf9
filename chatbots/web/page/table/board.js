// Draws a layout: the other seats round the middle, and the viewer's own seat. It knows no game.

import { picture } from "../controls.js";
import { box, button, classes, element, rich } from "../dom.js";
import { openSheet } from "../sheet.js";
import { state } from "../state.js";
import { say } from "../words.js";

/** @import { Child } from "../dom.js" */
/** @import { Area, Layout, Piece, Player, RoundEnd } from "../wire.js" */
/** @typedef {Partial<Record<"legal" | "picked" | "advised" | "played", string[]>>} Marks The ids that have each. */
/** @typedef {{layout: Layout, players: Player[], you: number | null, marks: Marks, tap: (id: string) => void}} Board */

// Where the others sit, in the order of play, for each number of them.
const PLACES = [
  "",
  "top",
  "left right",
  "left top right",
  "left far-left far-right right",
  "left far-left top far-right right",
];
const URGENT_SECONDS = 15;

/** What is on the screen now, for `explain`. @type {Map<string, Piece>} */
const drawn = new Map();

/** @param {string} id */
export const find = (id) => /** @type {HTMLElement | null} */ (document.querySelector(`[data-id="${id}"]`));

/** @param {string} art @param {string} [name] */
export const art = (art, name) => picture(state.guide.game, art, name);

/** The other seats and the middle. A spectator looks over the first seat's shoulder. @param {Board} board @param {Child} cover */
export function felt(board, cover = null) {
  const { layout, players } = board;
  const places = PLACES[players.length - 1].split(" ");
  const others = places.map((place, away) => seat(board, ((board.you ?? 0) + away + 1) % players.length, place));
  const middle = layout.round_end
    ? roundEnd(layout.round_end)
    : box(
        "middle",
        layout.middle.map((each) => area(board, each)),
      );
  return box(
    "felt",
    element("div", { class: "ring", "data-others": places.length }, others, box("centre", middle)),
    cover,
  );
}

/** @param {Board} board */
export const ownSeat = (board) => box("near", seat(board, board.you ?? 0, "own"));

/** @param {RoundEnd} end */
const roundEnd = (end) =>
  element("div", { class: `round-end ${end.mood}`, role: "status" }, art(end.art), rich(end.text));

/** @param {Board} board @param {number} index @param {string} place */
function seat(board, index, place) {
  const { name, to_act, won, deadline, games_won } = board.players[index];
  const { score, areas, total, total_label, team, tags } = board.layout.seats[index];
  const id = `seat-${index}`;
  const isYou = index === board.you;
  const label = [name, isYou && say("you"), to_act && say("to-act"), won && say("winner")].filter(Boolean).join(", ");
  const marks = marksOf(board, id);
  return element(
    "section",
    {
      class: classes(`seat ${place}`, { you: isYou, "to-act": to_act, won }),
      "aria-label": label,
      "data-key": id,
      "data-id": id,
      "data-team": team,
    },
    box(
      "who",
      isYou && element("span", { class: "yours" }, say("you")),
      element("span", { class: "name" }, name),
      tags.map(({ sign, label }) =>
        element("span", { class: "tag", role: "img", "aria-label": label, title: label }, sign),
      ),
      games_won > 0 &&
        element(
          "span",
          { class: "tag", role: "img", "aria-label": `${say("games-won")}: ${games_won}` },
          `🏆${games_won}`,
        ),
      deadline && clock(deadline),
      total && element("span", { class: "total", role: "img", "aria-label": total_label }, total),
    ),
    element("div", { class: "score", role: "img", "aria-label": score.title }, score.pieces.map(token)),
    areas.map((each) => area(board, each)),
    marks && button(null, () => board.tap(id), { class: `target ${marks}`, "aria-label": name, "data-target": id }),
  );
}

/** @param {Piece} piece */
const token = (piece) => element("span", { class: "token", "data-id": piece.id }, art(piece.art));

/** @param {number} deadline */
function clock(deadline) {
  const left = Math.max(0, Math.round(deadline - Date.now() / 1000 - state.clockOffset));
  const text =
    left >= 3600 ? `${Math.floor(left / 3600)} h` : `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}`;
  return element("span", { class: classes("clock", { urgent: left <= URGENT_SECONDS }), role: "timer" }, text);
}

/** @param {Board} board @param {Area} area */
function area(board, { id, title, pieces, look }) {
  return element(
    "div",
    { class: `area ${look}`, role: "group", "aria-label": title, "data-key": id },
    element(
      "div",
      { class: "pieces", "data-count": pieces.length },
      pieces.map((each) => piece(board, each)),
    ),
    element("span", { class: "title", "aria-hidden": "true" }, title),
  );
}

/** @param {Board} board @param {string} id */
const marksOf = ({ marks }, id) =>
  Object.entries(marks)
    .flatMap(([mark, ids]) => (ids.includes(id) ? [mark] : []))
    .join(" ");

/** @param {Board} board @param {Piece} piece */
function piece(board, piece) {
  const { id, label, badge, caption, marker, beside } = piece;
  const marks = marksOf(board, id);
  const looks = classes(`piece ${marks}`, { empty: !piece.art, marked: marker });
  const content = [
    element(
      "span",
      { class: "face" },
      piece.art && art(piece.art),
      marker && art(marker, "marker"),
      beside.length > 0 &&
        element(
          "span",
          { class: "beside" },
          beside.map((each) => art(each)),
        ),
      badge && element("span", { class: "badge" }, badge),
    ),
    caption && element("span", { class: "caption" }, ` ${caption}`),
  ];
  drawn.set(id, piece);
  // A piece with nothing to say or do is left out for keyboards and screen readers.
  if (!marks && !(label && piece.art))
    return element("span", { class: looks, "data-key": id, "data-id": id, "aria-hidden": "true" }, content);
  return button(content, () => board.tap(id), {
    class: looks,
    "data-key": id,
    "data-id": id,
    "aria-label": [caption !== label && `${label},`, badge, caption].filter(Boolean).join(" ").replace(/,$/, ""),
    "aria-description": marks.includes("legal") && say("legal"),
    "aria-pressed": marks.includes("picked") && "true",
  });
}

/** Opens a piece's rules, and what is known to be in it. @param {string} id */
export function explain(id) {
  const piece = drawn.get(id);
  if (!piece?.art || !piece.label) return;
  openSheet(
    box("shown", art(piece.art), piece.label),
    piece.contents.length > 0 && [
      element("small", {}, `${say("top-first")} →`),
      box(
        "contents",
        piece.contents.map((each) => art(each)),
      ),
    ],
    piece.beside.length > 0 &&
      box(
        "contents",
        piece.beside.map((each) => art(each)),
      ),
    piece.topics.map((topic) => rich(state.guide.glossary[topic])),
  );
}
