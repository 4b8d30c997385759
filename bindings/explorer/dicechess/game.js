// A Dice Chess turn being clicked through. Every ruling comes from the oracle.

import { Position } from "dicechess-oracle";
import { drawBoard, lettersOf } from "../board.js";
import { button, byId, capitalised, enable, inputById, messageOf, onPress, onSubmit, tell } from "../dom.js";
import { addButtons, withArrowKeys } from "../keyboard.js";
import { amend, visitPosition } from "../navigation.js";
import { fixtures, setUpCase } from "./cases.js";
import { diceElements, squareWith } from "./pieces.js";
import { drawRolls, setUpRolls } from "./rolls.js";

const SIZE = { files: 8, ranks: 8 };

/** @type {Position} */
let start;
/** Counting turns can be slow, so it is done once for a position. @type {ReturnType<Position["show"]> | undefined} */
let overview;
/** @type {string[]} */
let played = [];
let picked = "";

/** @param {string[]} moves @returns {{ path?: string, refusal?: string }} */
function judge(moves) {
  try {
    const { verdict, path, reason } = start.explain(moves);
    return verdict === "illegal" ? { refusal: String(reason) } : { path };
  } catch (error) {
    return { refusal: messageOf(error) };
  }
}

/** @param {string} moves */
function attempt(moves) {
  const { path, refusal } = judge([...played, moves]);
  amend({ played: path ?? played.join(" ") });
  if (refusal) tell(`Refused: ${refusal}.`, "error");
}

/** @param {string} square */
function pick(square) {
  const { dfen, nextMoves } = start.explain(played);
  const move = picked + square;
  const ways = picked ? nextMoves.filter((next) => next.startsWith(move)) : [];
  if (ways.length > 1) {
    drawMoves(ways);
    tell("Choose the promotion.");
    byId("next-moves").querySelector("button")?.focus();
  } else if (picked && picked !== square && (ways.length === 1 || !nextMoves.some((next) => next.startsWith(square)))) {
    attempt(ways[0] ?? move);
  } else {
    picked = picked !== square && lettersOf(played.length > 0 ? String(dfen) : start.dfen).letters.has(square) ? square : "";
    drawTurn();
  }
}

/** @param {string[]} moves */
function drawMoves(moves) {
  byId("next-moves").replaceChildren();
  addButtons(byId("next-moves"), moves.map((move) => button(move, () => attempt(move))));
}

/** The position that a roll is for: the opponent's, once a turn has been played out. */
function nextToRoll() {
  return played.length > 0 && start.explain(played).legal ? start.play(played).position : start;
}

function drawTurn() {
  if (overview?.dfen !== start.dfen) overview = start.show({ turns: 0 });
  const ruling = start.explain(played);
  // A pass would end the turn before it has been seen.
  const dfen = played.length > 0 ? String(ruling.dfen) : start.dfen;
  const [, , , targets, , , dice = ""] = dfen.split(" ");
  const { letters } = lettersOf(dfen);
  const offered = ruling.nextMoves.filter((move) => move.startsWith(picked));
  const marks = {
    target: targets.match(/../g) ?? [],
    eligible: played.length > 0 ? ruling.eligiblePawns : overview.eligiblePawns,
    movable: offered.map((move) => move.slice(0, 2)),
    picked: [picked],
    destination: picked ? offered.map((move) => move.slice(2, 4)) : [],
  };
  drawBoard(SIZE, (square) => squareWith(letters.get(square)), marks, pick);
  drawMoves(offered);
  byId("dice").replaceChildren(...diceElements(overview.dice, dice));
  byId("side").textContent = `${capitalised(overview.side)}'s turn`;
  byId("facts").textContent = overview.dice ? `Legal turns: ${overview.total}. Budget units: ${overview.units}.` : "No dice yet: choose a roll below.";
  enable("undo", played.length > 0);
  enable("next-turn", ruling.legal && !ruling.kingCapture && overview.dice !== "");
  byId("rolls-section").hidden = ruling.kingCapture;
  const roller = nextToRoll();
  if (!ruling.kingCapture) drawRolls(roller === start ? overview : roller.show({ turns: 0 }));

  if (ruling.kingCapture) tell(`${ruling.path} captures the king and wins.`, "good");
  else if (!overview.dice) tell("Choose a roll.");
  else if (ruling.legal) tell(ruling.path ? `${ruling.path} is a legal turn.` : "No move is possible: the turn is a pass.", "good");
  else tell(ruling.path ? `${ruling.path} so far. The turn goes on.` : "Pick a piece, then a square.");
}

/** @type {import("../games.js").Game} */
export const dicechess = {
  title: "Dice Chess",
  example: "r3k2r/pp3ppp/8/2PpP3/8/5N2/PP3PPP/R3K2R w KQkq d6 0 12 PPN",
  heirs: ["#next-moves button", "#next-turn", "#rolls [tabindex='0']", "#undo"],
  fixtures,
  setUpCase,

  setUp() {
    setUpRolls((roll) => visitPosition(nextToRoll().withDice(roll).dfen));
    withArrowKeys(byId("next-moves"));
    onSubmit("move-form", () => {
      attempt(inputById("move").value);
      inputById("move").select();
    });
    byId("undo").addEventListener("click", () => amend({ played: played.slice(0, -1).join(" ") }));
    onPress(byId("next-turn"), () => visitPosition(start.play(played).position.dfen));
  },

  draw(view) {
    // A case means exactly what it says. Read as people write, its clock could become dice, and its mistakes be mended.
    const isCase = Boolean(view.opened || view.case);
    start = isCase ? new Position(view.position) : Position.read(view.position);
    const { path = "", refusal } = judge([view.played ?? ""]);
    [played, picked] = [path ? path.split(" ") : [], ""];
    byId("dicechess").hidden = false;
    drawTurn();
    if (refusal) tell(`Refused: ${refusal}.`, "error");
    return { position: isCase ? view.position : start.dfen, played: path };
  },

  clear() {
    drawBoard(SIZE, () => squareWith());
    byId("dicechess").hidden = true;
  },
};
