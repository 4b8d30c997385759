// The engine as a player. Colours are unknown until the first flip, so it takes a seat: first or second to act.

import { byId, capitalised, inputById, tell } from "../dom.js";
import { amend } from "../navigation.js";
import { think } from "./engine.js";

const SEATS = ["first", "second"];

/** @param {import("../navigation.js").View} view @param {number} plies How many have been played. */
export function isEnginesTurn({ engine }, plies) {
  return engine === SEATS[plies % 2];
}

/** @param {import("../navigation.js").View} view @param {import("dicechess-oracle/banqi").Game} game */
export function drawOpponent({ engine = "", seconds }, { position: { side }, history }) {
  const select = /** @type {HTMLSelectElement} */ (byId("engine"));
  SEATS.forEach((seat, index) => {
    const color = index === history.length % 2 ? side : side && (side === "red" ? "black" : "red");
    select.options[index + 1].text = color ? capitalised(color) : seat;
  });
  select.value = SEATS.includes(engine) ? engine : "";
  inputById("seconds").value = seconds ?? "";
  inputById("seconds").value ||= "0.5";
}

/** @param {import("./worker.js").Subject} subject @param {(action: string) => void} onPlay */
export function reply(subject, onPlay) {
  tell("The engine is thinking…");
  const question = { ...subject, seconds: Number(inputById("seconds").value) };
  think(question, ({ scores }) => onPlay(scores[0].action), (error) => tell(`The engine cannot play: ${error.message}.`, "error"));
}

export function setUpOpponent() {
  byId("engine").append(new Option("nobody", ""), ...SEATS.map((seat) => new Option(seat, seat)));
  for (const key of ["engine", "seconds"]) byId(key).addEventListener("change", () => amend({ [key]: inputById(key).value }));
}
