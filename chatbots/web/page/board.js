// Draws a layout: the areas of the middle, a row for each seat, and the viewer's hand. It knows no game.

import { byId, element } from "./dom.js";

const FLIGHT_MS = 450;
export const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

const picture = (game, art, name = "") =>
  element("img", { src: `art/${game}/${art}.png`, alt: "", class: name, draggable: "false" });
export const find = (id) => document.querySelector(`[data-id="${id}"]`);

// `view` has the game, its seats, the viewer's seat, the words, and the layout.
export function draw(view) {
  const { layout } = view;
  const focused = document.activeElement?.dataset.id;
  const columns = layout.columns.map((title) => element("span", {}, title));
  byId("heading").textContent = layout.heading;
  byId("table").replaceChildren(
    element("div", { class: "middle" }, layout.middle.map((each) => area(view, each))),
    element(
      "div",
      { class: `seats of-${view.seats.length} with-${layout.seats[0].areas.length}` },
      columns.length > 0 && element("div", { class: "columns", "aria-hidden": "true" }, columns),
      layout.seats.map((each, index) => seat(view, each, index)),
      layout.note && element("p", { class: "note" }, picture(view.game, "eye"), layout.note),
    ),
  );
  byId("hand").replaceChildren(...(layout.hand ? [area(view, layout.hand)] : []));
  if (focused) find(focused)?.focus({ preventScroll: true });
}

function seat(view, layout, index) {
  const { name, away, toAct, deadline } = view.seats[index];
  const isWinner = view.winners.includes(index);
  const states = { you: index === view.you, "to-act": toAct, away, winner: isWinner };
  const active = Object.keys(states).filter((state) => states[state]);
  const label = [name, layout.team, ...active.map((state) => view.words[state])].filter(Boolean).join(", ");
  const sign = isWinner ? "🏆" : toAct ? "▶" : away ? "🤖" : "";
  const column = layout.total && view.layout.columns.at(-1);
  const total = column ? { role: "img", "aria-label": `${column}: ${layout.total}` } : { "aria-hidden": "true" };
  const isPartner = layout.team && layout.team === view.layout.seats[view.you ?? 0].team;
  return element(
    "section",
    { class: `seat ${active.join(" ")}`, "aria-label": label },
    sign && element("span", { class: "sign", "aria-hidden": "true" }, sign),
    element(
      "div",
      { class: "who" },
      element("button", { class: "name", "data-id": `seat-${index}`, "aria-label": label }, name),
      area(view, layout.score),
      layout.team && element("span", { class: isPartner ? "team own" : "team" }, layout.team),
      deadline && element("span", { class: "clock", role: "timer", "data-deadline": deadline }),
    ),
    layout.areas.map((each) => area(view, each)),
    element("span", { class: "total", ...total }, layout.total),
  );
}

function area(view, { id, title, pieces, look }) {
  return element(
    "div",
    { class: `area ${look}`, role: "group", "aria-label": title, "data-area": id },
    element("span", { class: "title", "aria-hidden": "true" }, title),
    element("div", { class: "pieces" }, pieces.map((each) => piece(view.game, each))),
  );
}

// A piece that has nothing to say is left out for keyboards and screen readers.
function piece(game, { id, art, label, topics, badge, caption, marker, extras, faint }) {
  const said = label && [label, badge, caption !== label && caption].filter(Boolean).join(", ");
  return element(
    "button",
    {
      class: `piece ${art ? "" : "empty"} ${marker ? "marked" : ""} ${faint ? "faint" : ""}`,
      "data-id": id,
      "data-topics": topics.join(" "),
      "aria-label": said,
      "aria-hidden": !said && "true",
      tabindex: !said && "-1",
    },
    element(
      "span",
      { class: "face" },
      art && picture(game, art),
      marker && picture(game, marker, "marker"),
      badge && element("span", { class: "badge" }, badge),
    ),
    caption && element("span", { class: "caption" }, caption),
    extras.length > 0 && element("span", { class: "extras" }, extras.map((each) => picture(game, each))),
  );
}

export async function fly(game, [art, from, to]) {
  const [start, end] = [from, to].map((id) => find(id)?.getBoundingClientRect());
  if (!start || !end || isStill()) return;
  const card = document.body.appendChild(picture(game, art, "flying"));
  const at = (box, scale) => ({
    transform: `translate(${box.x + box.width / 2}px, ${box.y + box.height / 2}px) translate(-50%, -50%) scale(${scale})`,
  });
  card.animate([at(start, 1.25), at(end, 1)], { duration: FLIGHT_MS, easing: "ease-in-out", fill: "forwards" });
  await new Promise((done) => setTimeout(done, FLIGHT_MS));
  card.remove();
}

export function showClocks(now) {
  for (const clock of document.querySelectorAll(".clock")) {
    const left = Math.max(0, Math.round(clock.dataset.deadline - now));
    const [hours, minutes] = [Math.floor(left / 3600), Math.floor(left / 60)];
    clock.textContent = hours ? `⏱ ${hours} h` : `⏱ ${minutes}:${String(left % 60).padStart(2, "0")}`;
    clock.classList.toggle("urgent", left <= 15);
  }
}
