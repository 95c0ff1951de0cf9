// Shows moves one after another: cards that fly, big moments, and a round's end.

import { box, byId, rich } from "../dom.js";
import { signal } from "../feedback.js";
import { page, state } from "../state.js";
import { art, find } from "./board.js";

/** @import { Flight, Frame, Moment, TableScreen } from "../wire.js" */

const FLIGHT_MS = 380;
const MOMENT_MS = 1700;
const MOVE_MS = 650;
const ROUND_END_MS = 5000;

const stage = byId("stage");
const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
/** @type {(() => void) | null} */
let endWait = null;
let isStopped = false;

/** Says whether there was a wait to skip. */
export function skipWait() {
  const end = endWait;
  end?.();
  return end !== null;
}

/** The viewer has gone to another screen. */
export function stopPlaying() {
  isStopped = true;
  skipWait();
  state.goOn?.();
}

/** @param {number} ms */
async function wait(ms) {
  await new Promise((done) => {
    endWait = () => done(null);
    setTimeout(endWait, ms);
  });
  endWait = null;
}

/**
 * @param {Frame} frame
 * @param {Pick<TableScreen, "you" | "alone">} screen
 * @param {{isLast: boolean, isHurried: boolean}} pace
 */
export async function play(frame, { you, alone }, { isLast, isHurried }) {
  const before = state.frame?.layout ?? (state.screen && "layout" in state.screen ? state.screen.layout : frame.layout);
  isStopped = false;
  // The news must not give a big moment away.
  const isSurprise = frame.layout.cues.some((cue) => cue.kind === "moment");
  if (!isSurprise) state.log.push(...frame.news);
  // The cues lead from the position before. After a round's end, they are about the new deal.
  state.frame = { ...frame, layout: before.round_end ? frame.layout : before };
  page.redraw();
  for (const cue of frame.layout.cues)
    if (!isHurried && !isStopped) await (cue.kind === "flight" ? fly(cue) : show(cue));
  stage.replaceChildren();
  if (isSurprise) state.log.push(...frame.news);
  state.frame = frame;
  page.redraw();
  const end = frame.layout.round_end;
  if (isStopped) return;
  if (end && (alone || !isHurried)) {
    signal(end.mood);
    await new Promise((done) => {
      state.goOn = () => done(null);
      if (!alone) setTimeout(state.goOn, ROUND_END_MS);
      page.redraw();
    });
    state.goOn = null;
  } else if (!(isHurried || isLast || frame.seat === you)) await wait(isStill() ? MOVE_MS + FLIGHT_MS : MOVE_MS);
}

/** @param {Flight} flight */
async function fly(flight) {
  const [source, target] = [flight.start, flight.end].map(
    (id) => find(id)?.querySelector(":scope > .face, .hand, .stack") ?? find(id),
  );
  signal("card");
  if (!source || !target || isStill()) return;
  const card = stage.appendChild(art(flight.art, "flying"));
  /** @param {Element} place */
  const at = (place) => {
    const { x, y, width, height } = place.getBoundingClientRect();
    const size = Math.min(width, height * 0.75);
    return { left: `${x + width / 2}px`, top: `${y + height / 2}px`, width: `${size}px` };
  };
  card.animate([at(source), { scale: 1.35 }, at(target)], {
    duration: FLIGHT_MS,
    easing: "ease-in-out",
    fill: "forwards",
  });
  if (source.matches(".face") && !source.querySelector(".badge")) source.parentElement?.classList.add("gone");
  await wait(FLIGHT_MS);
  // In a slot it stays until the new position is drawn.
  if (!target.matches(".empty > .face")) card.remove();
}

/** @param {Moment} moment */
async function show(moment) {
  const { cover, marker } = moment;
  const shown = box(
    `moment ${moment.mood}`,
    box(cover ? "big turning" : "big", cover && art(cover, "cover"), art(moment.art), marker && art(marker, "marker")),
    rich(moment.text),
  );
  stage.append(shown);
  signal(moment.mood);
  await wait(MOMENT_MS);
  shown.remove();
}
