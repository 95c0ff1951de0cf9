// The server puts this into the HTML, so it runs even when no other file loads. It then says so, and tries again.
{
  const all = JSON.parse(document.getElementById("words")?.textContent ?? "");
  const words = all[navigator.language.slice(0, 2)] ?? all.en;
  let missing = "";

  const report = () => document.getElementById("starting")?.replaceChildren(words[missing ? "not-loaded" : "loading"]);

  // A browser never fetches a failed module again, so this reloads, but not into the browser's own error page.
  const retry = async () => {
    const response = await fetch(missing).catch(() => null);
    if (response?.ok) location.reload();
    else setTimeout(retry, 2000);
  };

  /** @param {Event} event */
  const notice = ({ target }) => {
    const address = target instanceof HTMLLinkElement ? target.href : target instanceof HTMLScriptElement && target.src;
    if (missing || !address || !address.startsWith(location.origin)) return;
    missing = address;
    report();
    setTimeout(retry, 1000);
  };

  addEventListener("error", notice, { capture: true });
  document.addEventListener("readystatechange", report);
}
