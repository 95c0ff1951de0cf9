// A game, from its first move to its result.

import { choice, choiceRows, icon, iconButton } from "../controls.js";
import { box, button, classes, element, rich } from "../dom.js";
import { openSheet } from "../sheet.js";
import { change, state } from "../state.js";
import { felt, ownSeat } from "../table/board.js";
import { marksFor, matching, select, tap } from "../table/picker.js";
import { tableBar } from "../table/tools.js";
import { say } from "../words.js";

/** @import { Board } from "../table/board.js" */
/** @import { Button, Frame, MoveButton, Player, Result, TableScreen } from "../wire.js" */

const NEWS_LINES = 8;
const CONFETTI = 16;

/** @param {TableScreen} screen */
export function tableScreen(screen) {
  const { frame } = state;
  const moves = frame || state.isSending ? [] : screen.moves;
  /** @type {Board} */
  const board = {
    layout: frame?.layout ?? screen.layout,
    players: frame ? playersDuring(frame, screen.players) : screen.players,
    you: screen.you,
    marks: { ...marksFor(moves), advised: moves.find(isAdvised)?.taps ?? [] },
    tap: (id) => tap(moves, id),
  };
  const result = !frame && !state.isResultHidden && screen.result;
  return element(
    "div",
    { class: classes("table", { "your-turn": moves.length }), "data-game": state.guide.game },
    tableBar([screen.subtitle, board.layout.heading].filter(Boolean).join(" · "), screen.more),
    element(
      "main",
      {},
      felt(board, result && resultCard(result)),
      news(),
      !frame && coach(screen),
      ownSeat(board),
      frame ? waiting() : asking(screen, moves),
    ),
  );
}

/** @param {Frame} frame @param {Player[]} players @returns {Player[]} */
function playersDuring({ layout: { round_end }, seat }, players) {
  return players.map((player, index) => ({
    ...player,
    to_act: !round_end && index === seat,
    won: index === round_end?.seat,
    deadline: null,
  }));
}

/** @param {MoveButton} move */
const isAdvised = (move) => move.data === state.advice?.data;

/** Advice, or else what the screen teaches. It takes the place of the news. @param {TableScreen} screen */
function coach(screen) {
  const tip = JSON.stringify(screen.coach);
  const text = state.advice?.text ?? (tip === state.closedTip ? [] : screen.coach);
  const close = () => change(state.advice ? { advice: null } : { closedTip: tip });
  const content = [box("said", rich(text)), iconButton("close", say("close"), close)];
  return text.length > 0 && element("div", { class: "coach", role: "status", tabindex: 0 }, content);
}

function news() {
  const first = Math.max(0, state.log.length - NEWS_LINES);
  const lines = state.log.slice(first).map((line, at) => element("div", { "data-key": first + at }, rich(line)));
  return element("div", { class: "news", role: "log" }, lines);
}

function waiting() {
  return box("ask", box("choices", state.goOn && button(say("go-on"), state.goOn, { class: "main sends go-on" })));
}

/** @param {TableScreen} screen @param {MoveButton[]} moves */
function asking(screen, moves) {
  if (state.tapped.length) {
    const offered = matching(moves);
    const buttons = offered.map((move) =>
      choice(move, classes("main", { advised: isAdvised(move) }), offered.length > 1 ? move.short : move.label, {
        "aria-label": move.label,
      }),
    );
    return box(
      "ask",
      box(
        "choices",
        box("offered", buttons),
        iconButton("close", say("cancel"), () => select([])),
      ),
    );
  }
  const direct = moves.filter((move) => !move.taps.length);
  const buttons = [
    ...direct.map((move) =>
      choice(move, classes(direct.length < moves.length ? "plain" : "main", { advised: isAdvised(move) }), move.short, {
        "aria-label": move.label,
      }),
    ),
    ...screen.main.map((each, at) => choice(each, at ? "plain" : "main")),
  ];
  /** @param {Button | null} offered @param {"hint" | "undo"} name */
  const tool = (offered, name) =>
    offered && choice(offered, "round", icon(name), { "aria-label": offered.label, title: offered.label });
  const listMoves = () => openSheet(element("h2", {}, say("all-moves")), choiceRows(moves.map((move) => [move])));
  return box(
    "ask",
    screen.question.length > 0 &&
      element(
        "div",
        { class: "question", role: "status", tabindex: -1 },
        rich(screen.question),
        screen.you === null && element("small", {}, say("watching")),
      ),
    box(
      "choices",
      screen.result &&
        state.isResultHidden &&
        button("🏆", () => change({ isResultHidden: false }), { class: "round", "aria-label": say("result") }),
      tool(screen.hint, "hint"),
      tool(screen.undo, "undo"),
      buttons.length ? box("offered", buttons) : moves.length > 0 && element("small", {}, say("tap-card")),
      direct.length < moves.length && iconButton("list", say("all-moves"), listMoves),
    ),
  );
}

/** @param {Result} result */
function resultCard({ headline, text, mood }) {
  return box(
    `result ${mood}`,
    mood === "good" &&
      box(
        "confetti",
        Array.from({ length: CONFETTI }, () => element("i")),
      ),
    element(
      "div",
      { class: "card", role: "status", tabindex: 0 },
      element("span", { class: "emblem", "aria-hidden": "true" }, { good: "🏆", bad: "🐾", plain: "🏁" }[mood]),
      element("h2", {}, headline),
      rich(text),
      button(say("see-table"), () => change({ isResultHidden: true }), { class: "link" }),
    ),
  );
}
