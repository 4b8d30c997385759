// The position under study and the turn being clicked through. Every ruling comes from the oracle.

import { Position } from "dicechess-oracle";
import { createBoard, drawArrows, drawBoard, pieceOf, piecesOf } from "./board.js";
import { button, byId, element, inputById, messageOf, onSubmit, withArrowKeys } from "./dom.js";

const FACES = [..."PNBRQK"];
const ROLLS = FACES.flatMap((low, i) => FACES.slice(i).flatMap((middle, j) => FACES.slice(i + j).map((high) => low + middle + high)));

let start = new Position();
let overview = start.show({ turns: 0 });
/** @type {string[]} */
let played = [];
let picked = "";

/**
 * Shows a position as people write it, and says whether it could be read.
 * @param {string} text @param {string} [path] Moves to play in it.
 */
export function open(text, path = "") {
  inputById("position").value = text;
  byId("failure").hidden = true;
  drawArrows({});
  try {
    start = Position.read(text);
  } catch (error) {
    byId("position-error").textContent = messageOf(error);
    return false;
  }
  byId("position-error").textContent = "";
  inputById("position").value = start.dfen;
  [overview, played, picked] = [start.show({ turns: 0 }), [], ""];
  const address = `#${new URLSearchParams({ dfen: start.dfen })}`;
  if (new URLSearchParams(location.hash.slice(1)).get("dfen") !== start.dfen) history.pushState(null, "", address);
  draw();
  if (path) attempt(path);
  return true;
}

/** @param {string} moves */
function attempt(moves) {
  picked = "";
  let refusal;
  try {
    const { verdict, path, reason } = start.explain([...played, moves]);
    if (verdict === "illegal") refusal = reason;
    else played = path ? path.split(" ") : [];
  } catch (error) {
    refusal = messageOf(error);
  }
  if (!refusal) drawArrows({});
  draw();
  if (refusal) tell(`Refused: ${refusal}.`, "error");
}

/** @param {string} square */
function pick(square) {
  const { dfen, nextMoves } = start.explain(played);
  const move = picked + square;
  const ways = picked ? nextMoves.filter((next) => next.startsWith(move)) : [];
  if (ways.length > 1) {
    drawMoves(ways);
    tell("Choose the promotion.", "");
    byId("next-moves").querySelector("button")?.focus();
  } else if (picked && picked !== square && (ways.length === 1 || !nextMoves.some((next) => next.startsWith(square)))) {
    attempt(ways[0] ?? move);
  } else {
    picked = picked !== square && piecesOf(String(dfen)).has(square) ? square : "";
    draw();
  }
}

/** @param {string} text @param {string} className */
function tell(text, className) {
  Object.assign(byId("verdict"), { textContent: text, className });
}

/** @param {string[]} moves */
function drawMoves(moves) {
  const hadFocus = byId("next-moves").contains(document.activeElement);
  byId("next-moves").replaceChildren(...moves.map((move) => button(move, () => attempt(move))));
  if (hadFocus) (byId("next-moves").querySelector("button") ?? byId("undo")).focus();
}

/** @param {string} left The dice not yet spent. */
function drawDice(left) {
  const unspent = [...left];
  const dice = [...overview.dice].map((face) => {
    const isLeft = unspent.includes(face) && unspent.splice(unspent.indexOf(face), 1);
    const die = element("span", isLeft ? "die" : "die spent", pieceOf(face).glyph);
    return Object.assign(die, { role: "img", ariaLabel: `${pieceOf(face).name} die${isLeft ? "" : ", gone"}` });
  });
  byId("dice").replaceChildren(...(dice.length > 0 ? dice : ["No dice yet: choose a roll below."]));
}

function drawRolls() {
  const { side, kingCaptureRolls } = overview;
  const [ours, theirs] = [kingCaptureRolls[side === "white" ? "black" : "white"], kingCaptureRolls[side]];
  const reverse = theirs.rolls > 0 ? ` The opponent could capture with ${theirs.rolls}: ${theirs.dice.join(" ")}.` : "";
  byId("threats").textContent = `${ours.rolls} of 216 rolls capture the king; they are marked in red.${reverse}`;
  ROLLS.forEach((roll, index) => {
    const captures = ours.dice.includes(roll);
    Object.assign(byId("rolls").children[index], {
      className: captures ? "captures" : "",
      ariaLabel: captures ? `${roll}, captures the king` : roll,
      ariaPressed: String(roll === overview.dice),
    });
  });
}

function draw() {
  const ruling = start.explain(played);
  // A pass would end the turn before it has been seen.
  const dfen = played.length > 0 ? String(ruling.dfen) : start.dfen;
  const [, , , targets, , , dice = ""] = dfen.split(" ");
  const offered = ruling.nextMoves.filter((move) => move.startsWith(picked));
  drawBoard(dfen, {
    target: targets.match(/../g) ?? [],
    eligible: played.length > 0 ? ruling.eligiblePawns : overview.eligiblePawns,
    movable: offered.map((move) => move.slice(0, 2)),
    picked: [picked],
    destination: picked ? offered.map((move) => move.slice(2, 4)) : [],
  });
  drawDice(dice.toUpperCase());
  drawRolls();
  byId("side").textContent = `${overview.side === "white" ? "White" : "Black"}'s turn`;
  byId("facts").textContent = `Legal turns: ${overview.total}. Budget units: ${overview.units}.`;
  byId("undo").toggleAttribute("disabled", played.length === 0);
  byId("next-turn").toggleAttribute("disabled", !ruling.legal || ruling.kingCapture || !overview.dice);
  drawMoves(offered);

  if (ruling.kingCapture) tell(`${ruling.path} captures the king and wins.`, "good");
  else if (!overview.dice) tell("Choose a roll.", "");
  else if (ruling.legal) tell(ruling.path ? `${ruling.path} is a legal turn.` : "No move is possible: the turn is a pass.", "good");
  else tell(ruling.path ? `${ruling.path} so far. The turn goes on.` : "Pick a piece, then a square.", "");
  history.replaceState(null, "", `#${new URLSearchParams({ dfen: start.dfen, ...(ruling.path && { played: ruling.path }) })}`);
}

export function setUpTurn() {
  createBoard(pick);
  byId("rolls").append(...ROLLS.map((roll) => button(roll, () => open(start.withDice(roll).dfen))));
  withArrowKeys(byId("rolls"), 1);
  onSubmit("position-form", () => open(inputById("position").value));
  onSubmit("move-form", () => {
    attempt(inputById("move").value);
    inputById("move").select();
  });
  byId("undo").addEventListener("click", () => {
    played.pop();
    picked = "";
    draw();
  });
  byId("next-turn").addEventListener("click", () => open(start.play(played).position.dfen));
}
