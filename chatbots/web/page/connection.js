// The WebSocket, which comes back by itself. The server starts each one with the whole position.

const FINAL_CODES = { 4400: "no-access", 4401: "no-access", 4429: "too-many" };
const ECHO_MS = 15_000;
const ANSWER_MS = 6_000;

// The secrets arrive after the #, and are taken out of the address bar and the history at once.
export function takeCredentials() {
  const given = new URLSearchParams(location.hash.slice(1));
  if (given.has("tgWebAppData")) {
    sessionStorage.hello = JSON.stringify({ init_data: given.get("tgWebAppData") });
  } else if (given.has("code")) {
    sessionStorage.hello = JSON.stringify({ code: given.get("code"), key: given.get("key") ?? "" });
  }
  history.replaceState(null, "", location.pathname);
}

export function connect(onMessage, onStatus) {
  let socket, watchdog;
  let failures = 0;
  let returning = false;

  function open() {
    const own = (socket = new WebSocket(new URL("socket", location.href.replace(/^http/, "ws"))));
    expectAnswer();
    own.onopen = () => own.send(JSON.stringify({ ...JSON.parse(sessionStorage.hello ?? "{}"), returning }));
    own.onclose = (event) => own === socket && lost(event.code);
    own.onmessage = (event) => {
      const message = JSON.parse(event.data);
      clearTimeout(watchdog);
      watchdog = setTimeout(() => send(""), ECHO_MS);
      failures = 0;
      returning = true;
      onStatus("");
      if (message.session) sessionStorage.hello = JSON.stringify({ session: message.session });
      else onMessage(message);
    };
  }

  function lost(code) {
    const old = socket;
    socket = null;
    old.onmessage = null;
    old.close();
    clearTimeout(watchdog);
    onStatus(FINAL_CODES[code] ?? "offline");
    if (!FINAL_CODES[code]) setTimeout(open, Math.min(5000, 250 * 2 ** failures++) * (0.5 + Math.random()));
  }

  // A phone that has slept keeps a dead socket without noticing.
  function expectAnswer() {
    clearTimeout(watchdog);
    watchdog = setTimeout(lost, ANSWER_MS);
  }

  // Nothing is sent twice: after a loss, the new position shows whether it arrived.
  function send(text) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(text);
    expectAnswer();
    return true;
  }

  document.addEventListener("visibilitychange", () => document.hidden || send(""));
  open();
  return (data) => send(JSON.stringify({ data }));
}
