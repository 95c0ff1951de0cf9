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

let session = recall("localStorage", "session");

/** @param {string} fresh */
export function keepSession(fresh) {
  session = fresh;
  remember("localStorage", "session", fresh);
}

/** @returns {Hello} */
export function credentials() {
  return launchData ? { init_data: launchData, session } : { code: link.get("code") ?? "", key: link.get("key") ?? "" };
}
