// Lists what is cut off, scrolls, or lies over something else. A screen's `main` may scroll down, but a table may not.
() => {
  for (const each of document.getAnimations()) each.cancel();
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const name = (it) => `${it.className} ${it.dataset.id ?? it.textContent.slice(0, 30)}`;
  const box = (it) => it.getBoundingClientRect();
  const isWithin = (a, b, slack) =>
    a.left >= b.left - slack && a.right <= b.right + slack && a.top >= b.top - slack && a.bottom <= b.bottom + slack;
  const overlap = (a, b) =>
    Math.min(Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
  const found = [];
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  for (const it of shown(".table :is(.seat, .total, .piece, .question, .round-end, .card, .bar button, .ask button), .note, .dock")) {
    if (!isWithin(box(it), screen, 0.5)) found.push(`off the screen: ${name(it)}`);
  }
  for (const it of shown(".seat :is(.piece, .total, .score, .tag)")) {
    if (!isWithin(box(it), box(it.closest(".seat")), 3)) found.push(`out of its seat: ${name(it)}`);
  }
  for (const it of shown(".round-end, .result .card, .question, .ask button, .table:not(.replay) .coach")) {
    if (it.scrollHeight > it.clientHeight + 2 || it.scrollWidth > it.clientWidth + 2) found.push(`cut: ${name(it)}`);
  }
  for (const it of shown(".paper > main")) if (it.scrollWidth > it.clientWidth) found.push("scrolls sideways");
  for (const it of shown(".table:not(:has(.coach)) .legal")) {
    if (Math.min(box(it).width, box(it).height) < 24) found.push(`tiny: ${name(it)}`);
  }
  const parts = shown(".table :is(.seat, .middle .pieces, .middle .title, .round-end, .ask, .bar, .news, .coach)");
  for (const [at, a] of parts.entries()) {
    for (const b of parts.slice(at + 1)) if (overlap(box(a), box(b)) > 1) found.push(`${name(a)} lies over ${name(b)}`);
  }
  return found;
}
