// Turns taps into a move. Each move lists the pieces to tap for it, and is also offered as a button.

import { find } from "./board.js";
import { button, byId, element } from "./dom.js";

export class Picker {
  #moves = [];
  #tapped = [];
  #hasHadFocus = false;

  // `page` gives the words, and does `choose`, `listMoves` and `explain`.
  constructor(page) {
    this.page = page;
    addEventListener("focusin", () => (this.#hasHadFocus = true));
  }

  offer(moves, commands = []) {
    const isSame = JSON.stringify(moves) === JSON.stringify(this.#moves);
    this.#tapped = isSame ? this.#tapped : [];
    this.#moves = moves;
    this.commands = commands;
    this.#show();
    if (moves.length || commands.length) this.#restoreFocus();
  }

  tap(id) {
    const next = [this.#tapped, []].map((start) => [...start, id]).find((taps) => this.#matching(taps).length);
    const matching = next ? this.#matching(next) : [];
    if (id === this.#tapped.at(-1)) return this.#select([]);
    if (!next) return this.#tapped.length ? this.#select([]) : this.page.explain(id);
    // One tap never moves, since a thumb slips.
    if (matching.length === 1 && next.length > 1) return this.page.choose(matching[0].data);
    this.#select(next);
  }

  #select(taps) {
    this.#tapped = taps;
    this.#show();
    if (taps.length) byId("choices").querySelector("button").focus({ preventScroll: true });
    else this.#restoreFocus();
  }

  // The button that had the focus is gone. No move's button gets it, since a second Enter would play that.
  #restoreFocus() {
    if (!this.#hasHadFocus || document.activeElement !== document.body) return;
    (document.querySelector(".legal") ?? byId("question")).focus({ preventScroll: true });
  }

  #matching(taps) {
    return this.#moves.filter((move) => taps.every((id, at) => move.taps[at] === id));
  }

  #show() {
    const { words, choose, listMoves } = this.page;
    const tapped = this.#tapped;
    const matching = this.#matching(tapped);
    for (const marked of document.querySelectorAll(".legal, .picked")) {
      marked.classList.remove("legal", "picked");
      marked.removeAttribute("aria-pressed");
      marked.removeAttribute("aria-description");
    }
    for (const piece of matching.map((move) => find(move.taps[tapped.length])).filter(Boolean)) {
      piece.classList.add("legal");
      piece.setAttribute("aria-description", words.legal);
    }
    for (const piece of tapped.map(find)) {
      piece.classList.add("picked");
      piece.setAttribute("aria-pressed", "true");
    }
    const offered = [...(tapped.length ? matching : matching.filter((move) => !move.taps.length)), ...this.commands];
    const hasTaps = matching.some((move) => move.taps.length > tapped.length);
    // The second half of a double tap would land on the next decision's button.
    const once = (data) => (event) => event.detail < 2 && choose(data);
    const main = offered.map(({ label, short, data }) =>
      button(offered.length > 1 || !tapped.length ? short || label : label, once(data), {
        class: "main",
        "aria-label": label,
      }),
    );
    const hint = hasTaps && !tapped.length && element("small", {}, words["tap-card"]);
    const other = tapped.length
      ? button("✕", () => this.#select([]), { "aria-label": words.cancel })
      : hasTaps && button(words["all-moves"], () => listMoves(this.#moves));
    const list = main.length > 0 && element("div", {}, main);
    byId("choices").replaceChildren(...[hint, list, other].filter(Boolean));
  }
}
