// A Dice Chess turn being clicked through. Every ruling comes from the oracle.

import { Position } from "dicechess-oracle";
import { drawBoard, lettersOf } from "../board.js";
import { button, byId, capitalised, enable, inputById, messageOf, onPress, onSubmit } from "../dom.js";
import { addButtons, withArrowKeys } from "../keyboard.js";
import { change, visitPosition } from "../navigation.js";
import { refuse, revealBoard, tell } from "../verdict.js";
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
  if (!refusal) return change({ played: path });
  picked = "";
  drawTurn();
  refuse(refusal);
}

/** Plays the moves as far as they are legal, and says why they stop. @param {string} moves */
function replay(moves) {
  played = [];
  for (const move of moves.split(/[\s,]+/).filter(Boolean)) {
    const { path, refusal } = judge([...played, move]);
    if (refusal) return refusal;
    played = path ? path.split(" ") : [];
  }
  return undefined;
}

/** @param {string} square */
function pick(square) {
  const { dfen, nextMoves } = start.explain(played);
  const move = picked + square;
  const ways = picked ? nextMoves.filter((next) => next.startsWith(move)) : [];
  if (ways.length > 1) {
    tell("Choose the promotion.", "", ways.map((way) => button(way, () => attempt(way))));
    byId("verdict").querySelector("button")?.focus({ preventScroll: true });
  } else if (picked && picked !== square && (ways.length === 1 || !nextMoves.some((next) => next.startsWith(square)))) {
    attempt(ways[0] ?? move);
  } else {
    picked = picked !== square && lettersOf(played.length > 0 ? String(dfen) : start.dfen).letters.has(square) ? square : "";
    drawTurn();
  }
  revealBoard();
}

/** @param {string[]} moves */
function drawMoves(moves) {
  byId("next-moves").replaceChildren();
  addButtons(byId("next-moves"), moves.map((move) => button(move, () => attempt(move))));
}

/** The position that a roll is for: the opponent's, once a turn has been played out or is a pass. */
function nextToRoll() {
  return start.dice && start.explain(played).legal ? start.play(played).position : start;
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
  byId("facts").textContent = overview.dice ? `Legal turns: ${overview.total}.` : "No dice yet.";
  enable("undo", played.length > 0);
  const kingless = ["K", "k"].filter((king) => !start.dfen.split(" ")[0].includes(king)).map((king) => (king === "K" ? "White" : "Black"));
  const isOver = ruling.kingCapture || kingless.length > 0;
  enable("next-turn", ruling.legal && !isOver && overview.dice !== "");
  byId("rolls-section").hidden = isOver;
  if (!isOver) {
    const roller = nextToRoll();
    drawRolls(roller === start ? overview : roller.show({ turns: 0 }));
  }

  if (ruling.kingCapture) tell(`${ruling.path} captures the king and wins.`, "good");
  else if (isOver && !overview.dice) tell(`The game is over: ${kingless.length > 1 ? "neither side has a" : `${kingless[0]} has no`} king.`);
  else if (picked && offered.length === 0) tell(`The ${squareWith(letters.get(picked)).name} cannot move now. Try a square for the reason.`);
  else if (!overview.dice) tell("Choose a roll.");
  else if (ruling.legal) tell(ruling.path ? `${ruling.path} is a legal turn.` : "No move is possible: the turn is a pass.", "good");
  else tell(ruling.path ? `${ruling.path} so far, with ${dice.toUpperCase()} left.` : `${capitalised(overview.side)} has ${overview.dice}: pick a piece, then a square.`);
}

/** @type {import("../games.js").Game} */
export const dicechess = {
  title: "Dice Chess",
  example: "r3k2r/pp3ppp/8/2PpP3/8/5N2/PP3PPP/R3K2R w KQkq d6 0 12 PPN",
  heirs: ["#next-moves button", "#next-turn", "#rolls [tabindex='0']", "#undo"],
  read: (text) => Position.read(text).dfen,
  fixtures,
  setUpCase,

  setUp() {
    setUpRolls((roll) => visitPosition(nextToRoll().withDice(roll).dfen));
    withArrowKeys(byId("next-moves"));
    onSubmit("move-form", () => {
      attempt(inputById("move").value);
      inputById("move").select();
    });
    byId("undo").addEventListener("click", () => change({ played: played.slice(0, -1).join(" ") }));
    onPress(byId("next-turn"), () => visitPosition(start.play(played).position.dfen));
  },

  draw(view) {
    // A case means exactly what it says. Read as people write, its clock could become dice, and its mistakes be mended.
    const isCase = Boolean(view.opened);
    start = isCase ? new Position(view.position) : Position.read(view.position);
    const refusal = replay(view.played ?? "");
    picked = "";
    byId("dicechess").hidden = false;
    drawTurn();
    if (refusal) tell(`Refused: ${refusal}.`, "error");
    return { position: isCase ? view.position : start.dfen, played: played.join(" ") };
  },

  clear() {
    drawBoard(SIZE, () => squareWith());
    byId("dicechess").hidden = true;
  },
};
