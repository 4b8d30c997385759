// The engine as a player. Colours are unknown until the first flip, so it takes a seat: first or second to act.

import { button, byId, capitalised, inputById } from "../dom.js";
import { change, redraw } from "../navigation.js";
import { tell } from "../verdict.js";
import { think } from "./engine.js";

/** @typedef {import("../navigation.js").View} View @typedef {import("dicechess-oracle/banqi").Game} Game */

const SEATS = ["first", "second"];

/** @param {View} view @param {number} plies How many have been played. */
export function isEnginesTurn({ engine }, plies) {
  return engine === SEATS[plies % 2];
}

/** Nothing while the colours are undecided. @param {number} seat @param {Game} game */
function colorOf(seat, { position: { side }, history }) {
  return seat === history.length % 2 ? side : side && (side === "red" ? "black" : "red");
}

/** @param {View} view @param {Game} game */
export function enginesColor({ engine = "" }, game) {
  return SEATS.includes(engine) ? colorOf(SEATS.indexOf(engine), game) : undefined;
}

/** @param {View} view @param {Game} game */
export function drawOpponent({ engine = "", seconds }, game) {
  const select = /** @type {HTMLSelectElement} */ (byId("engine"));
  const names = SEATS.map((seat, index) => capitalised(colorOf(index, game) ?? "") || seat);
  names.forEach((name, index) => (select.options[index + 1].text = name));
  const seat = SEATS.indexOf(engine);
  select.value = seat < 0 ? "" : engine;
  byId("seats").textContent = seat < 0 ? "You play both sides." : `You play ${names[1 - seat]}, and the engine ${names[seat]}.`;
  inputById("seconds").value = seconds ?? "";
  inputById("seconds").value ||= "0.5";
}

/** @param {Game} game @param {(action: string) => void} onPlay */
export function reply(game, onPlay) {
  tell("The engine is thinking…");
  const question = { game: game.toJSON(), seconds: Number(inputById("seconds").value) };
  const onError = (/** @type {Error} */ error) => tell(`The engine cannot play: ${error.message}.`, "error", [button("Try again", redraw)]);
  think(question, onPlay, onError);
}

export function setUpOpponent() {
  byId("engine").append(new Option("nobody", ""), ...SEATS.map((seat) => new Option(seat, seat)));
  for (const key of ["engine", "seconds"]) byId(key).addEventListener("change", () => change({ [key]: inputById(key).value }));
}
