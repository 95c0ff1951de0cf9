// The browser's storage, which may be blocked or full. The page works without it.

/** @typedef {"localStorage" | "sessionStorage"} Shelf */

/** @param {Shelf} shelf @param {string} key */
export function recall(shelf, key) {
  try {
    return window[shelf].getItem(key) ?? "";
  } catch {
    return "";
  }
}

/** Returns whether it was stored. @param {Shelf} shelf @param {string} key @param {string} value */
export function remember(shelf, key, value) {
  try {
    window[shelf].setItem(key, value);
    return true;
  } catch {
    return false;
  }
}
