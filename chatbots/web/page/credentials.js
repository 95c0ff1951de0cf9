// What lets this page in. It arrives after the # of the address, which a browser sends to no server.

import { recall, remember } from "./storage.js";

/** @import { Hello } from "./wire.js" */

const given = new URLSearchParams(location.hash.slice(1));

// Telegram's launch data stays in the address: nobody sees that, and Telegram's script reads it whenever it loads.
export const launchData = given.get("tgWebAppData") ?? "";

// A link's secrets leave the address bar and the history, unless that is the only place that outlasts a reload.
const isLink = given.has("code") || given.has("key");
if (isLink && remember("sessionStorage", "link", given.toString())) history.replaceState(null, "", location.pathname);
const link = isLink ? given : new URLSearchParams(recall("sessionStorage", "link"));

const kept = { session: recall("localStorage", "session"), guest_key: recall("localStorage", "guest_key") };

/** @param {Partial<typeof kept>} fresh */
export function keep(fresh) {
  for (const name of /** @type {const} */ (["session", "guest_key"])) {
    if (!fresh[name]) continue;
    kept[name] = fresh[name];
    remember("localStorage", name, kept[name]);
  }
}

/** A guest's key that has ended must not shut them out of a new invitation. Returns whether one was in use. */
export function dropGuestKey() {
  const wasUsed = Boolean(kept.guest_key) && !launchData && !link.has("key");
  if (wasUsed) kept.guest_key = "";
  if (wasUsed) remember("localStorage", "guest_key", "");
  return wasUsed;
}

// A reload comes back to the same screen, but a link or a launch that is followed anew opens its own.
const isReload = performance.getEntriesByType("navigation").some((entry) => "type" in entry && entry.type === "reload");
let at = isReload && !(isLink && location.hash === "") ? recall("sessionStorage", "at") : "";

/** @param {string} screen */
export function keepPlace(screen) {
  if (screen !== at) remember("sessionStorage", "at", screen);
  at = screen;
}

/** @returns {Hello} */
export function credentials() {
  const own = { language: navigator.language, at };
  if (launchData) return { ...own, init_data: launchData, session: kept.session };
  return { ...own, code: link.get("code") ?? "", key: link.get("key") ?? kept.guest_key };
}
