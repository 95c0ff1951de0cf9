// Drops each click that its maker cannot have meant. The screen changes under a moving finger, and fingers bounce.

const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PX = 32;
const HOLD_MS = 450;

/**
 * @param {() => boolean} skipWait Ends a wait between moves, and says whether there was one.
 * @param {(piece: HTMLElement) => void} onHold
 */
export function guardPresses(skipWait, onHold) {
  /** What the press in progress may click. @type {Element | null} */
  let meant = null;
  let last = { x: 0, y: 0, time: -Infinity };
  let holding = 0;

  addEventListener(
    "pointerdown",
    (event) => {
      const { clientX: x, clientY: y, timeStamp: time } = event;
      const control = controlOf(event);
      const isDouble = time - last.time < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PX;
      const isSkip = !control?.closest("header, dialog, .notes") && skipWait();
      last = { x, y, time };
      meant = isSkip || (isDouble && !control?.matches(".repeats")) || isArriving(control) ? null : control;
      clearTimeout(holding);
      if (!control?.matches(".piece")) return;
      holding = setTimeout(() => {
        meant = null;
        onHold(control);
      }, HOLD_MS);
    },
    { capture: true },
  );

  for (const name of ["pointerup", "pointercancel"]) addEventListener(name, () => clearTimeout(holding));

  // A click with no `detail` comes from a keyboard or a screen reader, which aim at a control and not at a spot.
  addEventListener(
    "click",
    (event) => {
      if (!event.detail || controlOf(event) === meant) return;
      event.stopPropagation();
      event.preventDefault();
    },
    { capture: true },
  );

  addEventListener("contextmenu", (event) => {
    const control = controlOf(event);
    if (!control?.matches(".piece")) return;
    event.preventDefault();
    onHold(control);
  });

  addEventListener("keydown", (event) => {
    const control = controlOf(event);
    const isSkip = !control?.closest("header, dialog, .notes") && skipWait();
    if ((isSkip || event.repeat) && (event.key === "Enter" || event.key === " ")) event.preventDefault();
    if (event.key === "?" && control?.matches(".piece")) onHold(control);
  });
}

/** @param {Event} event @returns {HTMLElement | null} */
const controlOf = ({ target }) => (target instanceof Element ? target.closest("button, a, input, dialog") : null);

/** A button that sends something fades in for as long as a person takes to notice it. @param {Element | null} control */
const isArriving = (control) =>
  control?.getAnimations().some((each) => each instanceof CSSAnimation && each.animationName === "arrive");
