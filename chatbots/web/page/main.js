// Keeps the page's state, and shows the server's updates one move after another.

import { draw, find, fly, isStill, showClocks } from "./board.js";
import { connect, takeCredentials } from "./connection.js";
import { button, byId, element, rich } from "./dom.js";
import { Picker } from "./picker.js";
import { addToSheet, closeSheet, openSheet } from "./sheet.js";

const MOVE_MS = 700;
const RESULT_MS = 3000;
const HOLD_MS = 450;
const NEWS_LINES = 12;
const TELEGRAM_SCRIPT = "https://telegram.org/js/telegram-web-app.js";

if (location.hash.includes("tgWebAppData")) await fitToTelegram();
takeCredentials();
addEventListener("hashchange", () => location.reload());

const allWords = await (await fetch("words.json")).json();
const view = { words: allWords[navigator.language.slice(0, 2)] ?? allWords.en, log: [] };
const updates = [];
let clockOffset = 0;
let hurry = () => {};

const page = {
  get words() {
    return view.words;
  },
  choose(data) {
    closeSheet();
    if (send(data) && data.startsWith("m:")) picker.offer([]);
  },
  listMoves: (moves) => openSheet(view.words, choiceRows(moves.map((move) => [move]))),
  explain(id) {
    const piece = find(id);
    if (!piece?.classList.contains("piece") || !piece.querySelector("img") || piece.ariaHidden) return;
    const texts = piece.dataset.topics.split(" ").filter(Boolean).map((topic) => rich(view.glossary[topic]));
    const face = element("div", { class: "shown" }, piece.querySelector("img").cloneNode(), piece.ariaLabel);
    openSheet(view.words, face, texts);
  },
};
const picker = new Picker(page);
const send = connect(receive, showStatus);
showStatus("connecting");
listenToPieces();
setInterval(() => showClocks(Date.now() / 1000 + clockOffset), 500);

function receive(message) {
  if (message.table) {
    clockOffset = message.now - Date.now() / 1000;
    if (updates.push(message) === 1) showUpdates();
  } else if (message.reply) {
    const { text, choices, picture, follows } = message.reply;
    const image = picture && element("img", { src: `data:image/png;base64,${picture}`, alt: view.words.chart });
    if (follows) addToSheet(image, rich(text));
    else openSheet(view.words, image, rich(text), choiceRows(choices));
  } else if (message.answer.text) {
    const { text, alert } = message.answer;
    if (alert) openSheet(view.words, rich([[text]]));
    else addNews([[[text]]], { logged: false });
    if (!updates.length && view.moves) picker.offer(view.moves, view.main); // A refused move changes nothing.
  }
}

async function showUpdates() {
  for (; updates.length; updates.shift()) {
    const { frames = [], ...update } = updates[0];
    try {
      for (const frame of frames) await showFrame(frame, frame === frames.at(-1) && updates.length === 1);
      show(update);
    } catch (error) {
      reportError(error); // The next update is whole, so it can still be shown.
    }
  }
}

async function showFrame({ layout, news, seat }, isLast) {
  const isHurried = document.hidden || updates.length > 3;
  picker.offer([]);
  byId("question").replaceChildren();
  addNews(news);
  for (const flight of isHurried ? [] : layout.flights) await fly(view.game, flight);
  const mover = layout.winners.length ? null : seat;
  const seats = view.seats.map(({ name, away }, index) => ({ name, away, toAct: index === mover }));
  draw({ ...view, layout, seats, winners: layout.winners });
  const wait = layout.is_result && !isLast ? RESULT_MS : isLast || seat === view.you ? 0 : MOVE_MS;
  if (wait === RESULT_MS) byId("choices").replaceChildren(element("small", {}, view.words.skip));
  // A tap or a key skips the wait.
  if (wait && !isHurried) await new Promise((done) => setTimeout((hurry = done), isStill() ? wait + 300 : wait));
}

function show(update) {
  Object.assign(view, update, { words: allWords[update.language] });
  document.documentElement.lang = update.language;
  document.body.dataset.game = update.lobby ? "" : view.game;
  if (update.lobby) return showLobby(update.lobby);
  if (update.log) byId("news").replaceChildren(...update.log.slice(-NEWS_LINES).map((line) => rich(line)));
  byId("title").textContent = view.title;
  document.title = `${view.moves.length ? "▶ " : ""}${view.title}`;
  byId("question").replaceChildren(rich(view.question, "span"), view.you === null ? rich([[`\n${view.words.watching}`]], "span") : "");
  draw(view);
  showTools();
  showClocks(Date.now() / 1000 + clockOffset);
  picker.offer(view.moves, view.main);
}

function showLobby({ text, choices }) {
  picker.offer([]);
  for (const id of ["tools", "heading", "news", "hand", "question"]) byId(id).replaceChildren();
  const focused = document.activeElement.closest(".lobby button")?.textContent;
  document.title = byId("title").textContent = "Brloh";
  byId("table").replaceChildren(element("div", { class: "lobby" }, rich(text), choiceRows(choices)));
  const buttons = [...byId("table").querySelectorAll("button")];
  if (focused) (buttons.find((each) => each.textContent === focused) ?? buttons[0])?.focus();
}

function showTools() {
  const { words } = view;
  const showLog = () => openSheet(words, view.log.map((line) => rich(line))).scrollTo(0, 1e9);
  const showRules = () => openSheet(words, [view.rules, ...Object.values(view.glossary)].map((text) => rich(text)));
  const showMenu = () => openSheet(words, choiceRows(view.more.map((choice) => [choice])));
  const tools = [["🕘", "log", showLog], ["📜", "rules", showRules], ["☰", "menu", showMenu]];
  const buttons = tools
    .slice(0, view.more.length ? 3 : 2)
    .map(([sign, name, open]) => button(sign, open, { "aria-label": words[name], title: words[name], "data-id": name }));
  const focused = byId("tools").contains(document.activeElement) && document.activeElement.dataset.id;
  byId("tools").replaceChildren(...buttons);
  if (focused) find(focused)?.focus();
}

function addNews(lines, { logged = true } = {}) {
  const news = byId("news");
  if (logged) view.log.push(...lines);
  if (!lines.length) return;
  for (const old of news.children) old.classList.remove("fresh");
  for (const line of lines) news.appendChild(rich(line)).classList.add("fresh");
  while (news.children.length > NEWS_LINES) news.firstChild.remove();
}

function choiceRows(rows) {
  const choice = ({ label, data }) => button(label, () => page.choose(data));
  return rows.map((row) => element("div", { class: "row" }, row.map(choice)));
}

function showStatus(key) {
  byId("status").textContent = view.words[key] ?? "";
  if (key && byId("sheet").querySelector(".row")) closeSheet(); // A new connection has not offered its choices.
  if (key === "no-access") {
    document.body.dataset.game = "";
    showLobby({ text: [], choices: [] });
  }
}

function listenToPieces() {
  let timer, wasHeld;
  const idOf = (event) => event.target.closest(".piece, .name")?.dataset.id;
  addEventListener("pointerdown", (event) => {
    const id = idOf(event);
    hurry();
    wasHeld = false;
    if (id) timer = setTimeout(() => ((wasHeld = true), page.explain(id)), HOLD_MS);
  });
  for (const name of ["pointerup", "pointercancel"]) addEventListener(name, () => clearTimeout(timer));
  addEventListener("contextmenu", (event) => idOf(event) && (event.preventDefault(), page.explain(idOf(event))));
  addEventListener("keydown", (event) => {
    hurry();
    wasHeld = false;
    if (event.key === "?" && idOf(event)) page.explain(idOf(event));
  });
  addEventListener("click", (event) => {
    if (wasHeld) event.stopPropagation(); // The finger lifts over the new dialog.
    else if (idOf(event)) picker.tap(idOf(event));
    wasHeld = false;
  }, { capture: true });
}

// Only inside Telegram, which opens a Mini App at half height and closes it on a swipe.
async function fitToTelegram() {
  const policy = window.trustedTypes?.createPolicy("telegram", { createScriptURL: () => TELEGRAM_SCRIPT });
  const script = document.head.appendChild(element("script"));
  const loaded = new Promise((done) => (script.onload = script.onerror = done) && setTimeout(done, 2000));
  script.src = policy?.createScriptURL("") ?? TELEGRAM_SCRIPT;
  await loaded;
  for (const call of ["ready", "expand", "disableVerticalSwipes"]) window.Telegram?.WebApp[call]?.();
}
