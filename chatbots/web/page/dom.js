// Builds and updates elements. Text only ever becomes text nodes, so no name can become markup.

/** @import { Rich } from "./wire.js" */
/** @typedef {Node | string | false | 0 | null | undefined} Part */
/** @typedef {Part | (Part | Part[])[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** The names whose condition holds. @param {string} always @param {Record<string, unknown>} conditions */
export const classes = (always, conditions) =>
  [always, ...Object.keys(conditions).filter((name) => conditions[name])].join(" ");

/** @param {Child[]} children */
export const nodes = (children) =>
  children.flat(2).flatMap((child) => (child ? [typeof child === "string" ? new Text(child) : child] : []));

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Attributes} attributes @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== null && value !== undefined)
      made.setAttribute(name, value === true ? "" : `${value}`);
  }
  made.append(...nodes(children));
  return made;
}

/** @param {string} name @param {Child[]} children */
export const box = (name, ...children) => element("div", { class: name }, ...children);

/** @param {Rich} pieces @param {"p" | "span"} tag */
export function rich(pieces, tag = "p") {
  const spans = pieces.map(([text, ...styles]) => element("span", { class: styles.join(" ") }, text));
  return element(tag, { class: "rich" }, spans);
}

/** @param {Child} label @param {() => void} press @param {Attributes} attributes */
export function button(label, press, attributes = {}) {
  const made = element("button", { type: "button", ...attributes }, label);
  made.onclick = press;
  return made;
}

/**
 * Makes `parent` hold these children, and keeps each old element that stands for the same thing.
 * So the focus, a scroll position and a finger that is pressing all outlast an update.
 * @param {Element} parent @param {Child[]} children
 */
export function update(parent, ...children) {
  const spare = [...parent.childNodes];
  const kept = nodes(children).map((fresh) => {
    const at = spare.findIndex((old) => identity(old) === identity(fresh));
    return at < 0 ? fresh : patched(spare.splice(at, 1)[0], fresh);
  });
  for (const old of spare) old.remove();
  for (const [at, node] of kept.entries()) {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  }
}

/** Its `data-key`, or else its first class. @param {Node} node */
function identity(node) {
  return node instanceof Element ? `${node.tagName} ${node.getAttribute("data-key") ?? node.classList[0]}` : "";
}

/** @param {Node} old @param {Node} fresh */
function patched(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  if (old instanceof HTMLElement && fresh instanceof HTMLElement)
    Object.assign(old, { onclick: fresh.onclick, oninput: fresh.oninput });
  if (old instanceof HTMLInputElement && fresh instanceof HTMLInputElement && old.type === "range")
    old.value = fresh.value;
  update(old, [...fresh.childNodes]);
  return old;
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {Element[]} children */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  made.append(...children);
  return made;
}
