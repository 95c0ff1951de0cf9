// The WebSocket, which comes back by itself. The server starts each one with the whole screen.

/** @import { Hello, Pick, ToPage } from "./wire.js" */
/** @typedef {"" | "connecting" | "offline" | "unreachable" | "no-access" | "too-many"} Status */

/** @type {Record<number, Status>} */
const FINAL_CODES = { 4400: "no-access", 4401: "no-access", 4429: "too-many" };
const ECHO_MS = 15_000;
const ANSWER_MS = 6_000;

/**
 * Returns the function that sends a pick, and says whether it could.
 * @param {() => Hello} hello
 * @param {(message: ToPage) => void} onMessage
 * @param {(status: Status) => void} onStatus
 */
export function connect(hello, onMessage, onStatus) {
  /** @type {WebSocket | null} */
  let socket = null;
  let watchdog = 0;
  let failures = 0;
  let returning = false;

  function open() {
    const own = new WebSocket(new URL("socket", location.href.replace(/^http/, "ws")));
    socket = own;
    expectAnswer();
    own.onopen = () => own.send(JSON.stringify({ ...hello(), returning }));
    own.onclose = (event) => own === socket && lost(event.code);
    own.onmessage = (event) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => send({}), ECHO_MS);
      if (failures || !returning) onStatus("");
      failures = 0;
      returning = true;
      onMessage(JSON.parse(event.data));
    };
  }

  function lost(code = 0) {
    const old = socket;
    socket = null;
    if (old) old.onmessage = null;
    old?.close();
    clearTimeout(watchdog);
    onStatus(FINAL_CODES[code] ?? (returning ? "offline" : "unreachable"));
    if (!FINAL_CODES[code]) setTimeout(open, Math.min(5000, 250 * 2 ** failures++) * (0.5 + Math.random()));
  }

  // A phone that has slept keeps a dead socket without noticing.
  function expectAnswer() {
    clearTimeout(watchdog);
    watchdog = setTimeout(lost, ANSWER_MS);
  }

  /** Nothing is sent twice: after a loss, the new screen shows whether it arrived. @param {Pick} pick */
  function send(pick) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(pick));
    expectAnswer();
    return true;
  }

  document.addEventListener("visibilitychange", () => document.hidden || send({}));
  open();
  return send;
}
