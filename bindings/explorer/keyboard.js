// Where the focus is, and how keys move it.

/**
 * Makes the buttons in a container one stop for Tab, with the arrow keys among them.
 * @param {HTMLElement} container @param {() => number} [columns]
 */
export function withArrowKeys(container, columns = () => 1) {
  const buttons = () => [...container.querySelectorAll("button")];
  container.addEventListener("focusin", ({ target }) => buttons().forEach((one) => (one.tabIndex = one === target ? 0 : -1)));
  container.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns(), ArrowDown: columns() }[event.key];
    if (step === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    buttons()[buttons().findIndex((one) => one === event.target) + step]?.focus();
  });
}

/** Adds buttons to a container that has arrow keys. @param {HTMLElement} container @param {HTMLElement[]} buttons */
export function addButtons(container, buttons) {
  buttons.forEach((one, index) => (one.tabIndex = index === 0 && container.childElementCount === 0 ? 0 : -1));
  container.append(...buttons);
}

/** @param {Element | null} target @returns {target is HTMLElement} */
function canHoldFocus(target) {
  return target instanceof HTMLElement && target.checkVisibility() && !target.matches(":disabled");
}

/**
 * If the change removes, hides or disables what has the focus, the first of `heirs` that can takes it.
 * @template T @param {string[]} heirs Selectors. @param {() => T} change
 */
export function keepingFocus(heirs, change) {
  const hadFocus = document.activeElement !== document.body;
  const result = change();
  if (hadFocus && (document.activeElement === document.body || !canHoldFocus(document.activeElement))) {
    heirs.map((heir) => document.querySelector(heir)).find(canHoldFocus)?.focus({ preventScroll: true });
  }
  return result;
}

/** As the focus passes from move to move, a held Enter would play them all. */
export function ignoreHeldEnter() {
  addEventListener("keydown", (event) => event.key === "Enter" && event.repeat && event.preventDefault());
}
