// A game of Banqi being clicked through. Every ruling comes from the oracle.

import { Game, Position, cases } from "dicechess-oracle/banqi";
import { drawBoard, lettersOf } from "../board.js";
import { byId, capitalised, element, enable, inputById, messageOf, onSubmit, tell } from "../dom.js";
import { amend, current } from "../navigation.js";
import { setUpCase } from "./cases.js";
import { stopThinking } from "./engine.js";
import { drawOpponent, isEnginesTurn, reply, setUpOpponent } from "./opponent.js";
import { pieceOf } from "./pieces.js";
import { chosenPiece, drawPool, setUpPool } from "./pool.js";
import { badgeOf, clearScores, drawScoreSettings, findScores, setUpScores } from "./scores.js";
import { drawRules, randomSeed, rulesOf, setUpVariant } from "./variant.js";

/** @type {Game} */
let game;
let picked = "";

/** Plays the actions as far as they are legal, and says why they stop. @param {string} played */
function replay(played) {
  try {
    for (const action of played.split(" ").filter(Boolean)) game.play(action);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** @param {string} action @param {string} [piece] What it reveals, if it is a flip that does not say; by default, any. */
function play(action, piece) {
  const { reason } = game.explain(action);
  if (reason) throw new Error(reason);
  try {
    game.play(action);
  } catch {
    // Legal actions are refused only if a flip does not say what it reveals.
    if (piece) game.play(`${action.trim().slice(0, 2)}=${piece}`);
    else game.playSeeded(action, randomSeed());
  }
  amend({ played: game.history.join(" ") });
}

const isUsersTurn = () => game.isOver || !isEnginesTurn(current(), game.history.length);

/** @param {string} action */
function attempt(action) {
  try {
    if (!isUsersTurn()) throw new Error("it is the engine's turn");
    play(action, chosenPiece());
  } catch (error) {
    picked = "";
    drawSquares();
    tell(`Refused: ${messageOf(error)}.`, "error");
  }
}

/** @param {string} square */
function pick(square) {
  const letter = game.position.at(square);
  const canMove = letter !== "X" && game.actions().some((action) => action.startsWith(square));
  if (picked ? picked !== square && !canMove : letter === "X") return attempt((picked || square) + square);
  picked = picked !== square && letter ? square : "";
  drawSquares();
  if (isUsersTurn()) drawState();
}

function drawSquares() {
  const { letters, ...size } = lettersOf(game.position.bfen);
  const moves = isUsersTurn() ? game.actions().filter((action) => action.startsWith(picked) && letters.get(action.slice(0, 2)) !== "X") : [];
  const marks = {
    last: game.history.at(-1)?.match(/[a-h][1-8]/g) ?? [],
    movable: moves.map((move) => move.slice(0, 2)),
    picked: [picked],
    destination: picked ? moves.map((move) => move.slice(2)) : [],
  };
  const describe = (/** @type {string} */ square) => {
    const letter = letters.get(square);
    const { name, disc } = letter ? pieceOf(letter) : { name: "empty", disc: "" };
    return { name, title: letter && letter !== "X" ? name : "", content: [disc, ...badgeOf((picked || square) + square)] };
  };
  drawBoard(size, describe, marks, pick);
}

/** The actions that Undo leaves: against the engine, those before the user's last. */
function undone() {
  const { history } = game;
  const count = history.length - (isEnginesTurn(current(), history.length + 1) ? 2 : 1);
  return count < 0 ? undefined : history.slice(0, count);
}

function drawState() {
  const { position, history, ending, isOver } = game;
  const { side, clock, ply, pool } = position;
  byId("mover").textContent = isOver ? "The game is over" : side ? `${capitalised(side)} to move` : "The first flip decides the colours";
  byId("counters").textContent = `clock ${clock}, ply ${ply}`;
  byId("history").replaceChildren(history.length > 0 ? element("span", "", history.join(" ")) : "");
  byId("reached").textContent = history.length > 0 ? position.bfen : "";
  enable("take-back", undone() !== undefined);
  const after = history.length > 0 ? `${history.at(-1)} was played. ` : "";
  if (ending) tell(`${capitalised(ending)}.`, "good");
  else if (picked) tell(`Pick a square for the ${pieceOf(String(position.at(picked))).name}.`);
  else if (!side) tell("Flip a tile.");
  else tell(`${after}${capitalised(side)}: ${pool ? "flip a tile, or " : ""}pick a piece.`);
}

/** @param {boolean} hasGame */
function showControls(hasGame) {
  byId("banqi").hidden = !hasGame;
  byId("table").hidden = !hasGame;
}

/** @type {import("../games.js").Game} */
export const banqi = {
  title: "Banqi",
  example: "XXgX1XXp/XC1XrXMX/XXPk1XXX/nXXXGXXc r KGMRNNCPPPgmmrncppp 0 18",
  heirs: ["#board [tabindex='0']"],
  fixtures: cases,
  setUpCase,

  setUp() {
    setUpOpponent();
    setUpPool();
    setUpScores();
    setUpVariant();
    onSubmit("action-form", () => {
      attempt(inputById("action").value);
      inputById("action").select();
    });
    byId("take-back").addEventListener("click", () => amend({ played: undone()?.join(" ") }));
  },

  draw(view) {
    const isCase = Boolean(view.opened || view.case);
    const start = isCase ? new Position(view.position) : Position.read(view.position);
    const rules = rulesOf(view.rules);
    [game, picked] = [new Game(start, rules), ""];
    const refusal = replay(view.played ?? "");
    const { depth, evaluation } = drawScoreSettings(view);
    showControls(true);
    clearScores();
    drawSquares();
    drawState();
    drawPool(game.position);
    drawRules(game.rules);
    drawOpponent(view, game);

    const subject = { bfen: game.position.bfen, rules: game.rules, evaluation };
    if (game.isOver) stopThinking();
    else if (isUsersTurn()) findScores(subject, depth, attempt, drawSquares);
    else reply(subject, play);
    if (refusal) tell(`Refused: ${refusal}.`, "error");
    if (!rules) tell(`There are no rules “${view.rules}”, so the standard ones apply.`, "error");
    return { position: isCase ? view.position : start.bfen, played: game.history.join(" "), rules: rules && view.rules };
  },

  clear() {
    stopThinking();
    drawBoard({ files: 8, ranks: 4 }, () => ({ name: "empty" }));
    showControls(false);
  },
};
