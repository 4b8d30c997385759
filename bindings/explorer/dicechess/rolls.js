// The 56 rolls, with those that capture a king.

import { button, byId, capitalised } from "../dom.js";
import { addButtons, withArrowKeys } from "../keyboard.js";

const FACES = [..."PNBRQK"];
const ROLLS = FACES.flatMap((low, i) => FACES.slice(i).flatMap((middle, j) => FACES.slice(i + j).map((high) => low + middle + high)));

/** @param {(roll: string) => void} onRoll */
export function setUpRolls(onRoll) {
  withArrowKeys(byId("rolls"), () => getComputedStyle(byId("rolls")).gridTemplateColumns.split(" ").length);
  addButtons(byId("rolls"), ROLLS.map((roll) => button(roll, () => onRoll(roll))));
}

/** @param {ReturnType<import("dicechess-oracle").Position["show"]>} overview Of the position that a roll is for. */
export function drawRolls({ side, dice, kingCaptureRolls }) {
  const [ours, theirs] = [kingCaptureRolls[side === "white" ? "black" : "white"], kingCaptureRolls[side]];
  const reverse = theirs.rolls > 0 ? ` The opponent could capture with ${theirs.rolls}: ${theirs.dice.join(" ")}.` : "";
  byId("roller").textContent = `${capitalised(side)}'s roll`;
  byId("threats").textContent = `${ours.rolls} of 216 rolls capture the king${ours.rolls > 0 ? "; they are marked in red" : ""}.${reverse}`;
  ROLLS.forEach((roll, index) => {
    const captures = ours.dice.includes(roll);
    Object.assign(byId("rolls").children[index], {
      className: captures ? "captures" : "",
      ariaLabel: captures ? `${roll}, captures the king` : roll,
      ariaPressed: String(roll === dice),
    });
  });
}
