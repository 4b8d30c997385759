// The line under the board, and bringing the two into view.

import { byId, element, withCode } from "./dom.js";
import { addButtons, withArrowKeys } from "./keyboard.js";

/** @param {string} text @param {"good" | "error" | ""} [tone] @param {HTMLElement[]} [choices] Buttons that answer it. */
export function tell(text, tone = "", choices = []) {
  const chips = element("span", "chips");
  withArrowKeys(chips);
  addButtons(chips, choices);
  byId("verdict").replaceChildren(...withCode(text), chips);
  byId("verdict").className = tone;
}

/** For what answers the user, whose control may be a screen away on a phone. */
export function revealBoard() {
  const [top, bottom] = [byId("frame").getBoundingClientRect().top, byId("verdict").getBoundingClientRect().bottom];
  if (top < 0 || bottom > (visualViewport?.height ?? innerHeight)) byId("frame").scrollIntoView({ block: "start" });
}

/** @param {string} reason */
export function refuse(reason) {
  tell(`Refused: ${reason}.`, "error");
  revealBoard();
}
