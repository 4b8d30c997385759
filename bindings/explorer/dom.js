// Making and finding elements.

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** An input or a select. @param {string} id */
export function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * Children that are strings become text nodes, so nothing that is pasted can become markup.
 * @param {string} tag @param {string} className @param {...(Node | string)} children
 */
export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** The oracle puts moves and keys between backticks. @param {string} line */
export function withCode(line) {
  return line.split(/`([^`]*)`/).map((part, index) => (index % 2 ? element("code", "", part) : part));
}

/**
 * The second half of a double click is ignored: it would land on whatever the first half put there.
 * @param {HTMLElement} target @param {() => void} action
 */
export function onPress(target, action) {
  target.addEventListener("click", ({ detail }) => detail > 1 || action());
}

/** @param {string | (Node | string)[]} label @param {() => void} action @param {string} [className] */
export function button(label, action, className = "") {
  const made = element("button", className, ...[label].flat());
  made.setAttribute("type", "button");
  onPress(made, action);
  return made;
}

/** @param {string} id @param {() => void} action */
export function onSubmit(id, action) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/** @param {string} id @param {boolean} isEnabled */
export function enable(id, isEnabled) {
  byId(id).toggleAttribute("disabled", !isEnabled);
}

/** Scrolls as little as will show an element, or its start if it is too tall. @param {Element} target */
export function reveal(target) {
  target.scrollIntoView({ block: target.getBoundingClientRect().height > innerHeight ? "start" : "nearest" });
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
