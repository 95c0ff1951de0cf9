// Inside Telegram, which opens a Mini App at half height and closes it on a swipe unless its script says otherwise.

import { launchData } from "./credentials.js";
import { element } from "./dom.js";

/** @import { WebApp } from "@twa-dev/types" */

const SCRIPT = "https://telegram.org/js/telegram-web-app.js";
const RETRY_MS = 3000;

/** Telegram's bridge, once its script has loaded. @param {string} version The oldest that has what is wanted. */
export function telegram(version = "6.1") {
  /** @type {WebApp | undefined} */
  const app = window.Telegram?.WebApp;
  return app?.isVersionAtLeast(version) ? app : undefined;
}

/** The page does not wait for the script. @param {() => void} onChange @param {() => void} onBack */
export function joinTelegram(onChange, onBack) {
  if (!launchData) return;
  // The script writes a style from Telegram's web apps as HTML, which this page has no use for.
  window.trustedTypes?.createPolicy("default", {
    createHTML: () => "",
    createScriptURL: (url) => (url === SCRIPT ? url : null),
  });
  const load = () => {
    const script = document.head.appendChild(element("script", { src: SCRIPT }));
    script.onerror = () => {
      script.remove();
      setTimeout(load, RETRY_MS);
    };
    script.onload = () => {
      const app = telegram("6.0");
      app?.ready();
      app?.expand();
      app?.onEvent("themeChanged", onChange);
      telegram("7.7")?.disableVerticalSwipes();
      telegram()?.BackButton.onClick(onBack);
      onChange();
    };
  };
  load();
}

/** @param {boolean} canGoBack @param {`#${string}`} colour The page's own at its top edge. */
export function dressTelegram(canGoBack, colour) {
  const back = telegram()?.BackButton;
  if (back && back.isVisible !== canGoBack) back[canGoBack ? "show" : "hide"]();
  telegram("6.9")?.setHeaderColor(colour);
  telegram()?.setBackgroundColor(colour);
}
