/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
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

/** @param {string} label @param {() => void} action @param {string} [className] */
export function button(label, action, className = "") {
  const made = element("button", className, label);
  made.setAttribute("type", "button");
  made.addEventListener("click", action);
  return made;
}

/** @param {string} id @param {() => void} action */
export function onSubmit(id, action) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Makes a grid of buttons one stop for Tab, with the arrow keys inside it.
 * @param {HTMLElement} container @param {number} columns
 */
export function withArrowKeys(container, columns) {
  const buttons = [...container.querySelectorAll("button")];
  buttons.forEach((one, index) => (one.tabIndex = index === 0 ? 0 : -1));
  container.addEventListener("focusin", ({ target }) => buttons.forEach((one) => (one.tabIndex = one === target ? 0 : -1)));
  container.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    buttons[buttons.findIndex((one) => one === event.target) + step]?.focus();
  });
}
