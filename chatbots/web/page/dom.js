// Builds elements. Text only ever becomes text nodes, so no name can become markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
    else if (value || value === "") made.setAttribute(name, value === true ? "" : value);
  }
  made.append(...children.flat().filter(Boolean));
  return made;
}

// The server sends styled text as pieces: [text, ...styles].
export function rich(pieces, tag = "p") {
  const spans = pieces.map(([text, ...styles]) => element("span", { class: styles.join(" ") }, text));
  return element(tag, { class: "rich" }, spans);
}

export function button(label, onclick, attributes = {}) {
  return element("button", { type: "button", onclick, ...attributes }, label);
}
