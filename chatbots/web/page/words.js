// The few words that the page says by itself. They come with its HTML.

/** @import { Word } from "./wire.js" */

/** @type {Record<string, Record<Word, string>>} */
const all = JSON.parse(document.getElementById("words")?.textContent ?? "");

/** @param {string} language */
export function speak(language) {
  document.documentElement.lang = language in all ? language : "en";
}

/** @param {Word} word */
export const say = (word) => all[document.documentElement.lang][word];
