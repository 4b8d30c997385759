// A game of Banqi being clicked through. Every ruling comes from the oracle.

import { Game, Position, cases } from "dicechess-oracle/banqi";
import { drawBoard, lettersOf } from "../board.js";
import { button, byId, capitalised, counted, element, enable, inputById, messageOf, onSubmit } from "../dom.js";
import { addReply, change, current } from "../navigation.js";
import { refuse, revealBoard, tell } from "../verdict.js";
import { setUpCase } from "./cases.js";
import { stopThinking } from "./engine.js";
import { drawOpponent, enginesColor, isEnginesTurn, reply, setUpOpponent } from "./opponent.js";
import { pieceOf } from "./pieces.js";
import { chosenPiece, drawPool, setUpPool } from "./pool.js";
import { badgeOf, clearScores, drawScoreSettings, findScores, setUpScores } from "./scores.js";
import { drawVariant, rulesOf, setUpVariant } from "./variant.js";

/** @type {Game} */
let game;
let picked = "";

/** Plays the actions as far as they are legal, and says why they stop. The address keeps the rest. @param {string} played */
function replay(played) {
  const actions = played.split(/[\s,]+/).filter(Boolean);
  try {
    for (const action of actions) {
      // A position refuses a flip that does not say what it reveals, which a game would draw anew at each visit.
      game.position.play(action);
      game.play(action);
    }
    return undefined;
  } catch (error) {
    const rest = counted(actions.length - game.history.length, "later action");
    return game.isOver ? `${capitalised(String(game.ending))}. These rules leave out ${rest}, which the address keeps.` : `Refused: ${messageOf(error)}.`;
  }
}

/** A record must say what each flip reveals. @param {string} legal */
function isBlindFlip(legal) {
  try {
    return !new Game({ ...game.toJSON(), bfen: game.position.bfen, played: legal });
  } catch {
    return true;
  }
}

/** Gives all the actions played. @param {string} action @param {string} [piece] What it reveals, if it is a flip that does not say; by default, any. */
function play(action, piece) {
  const { reason } = game.explain(action);
  if (reason) throw new Error(reason);
  game.play(piece && isBlindFlip(action) ? `${action.trim().slice(0, 2)}=${piece}` : action);
  return game.history.join(" ");
}

const isUsersTurn = () => game.isOver || !isEnginesTurn(current(), game.history.length);

/** @param {string} action */
function attempt(action) {
  try {
    if (!isUsersTurn()) throw new Error("it is the engine's turn");
    change({ played: play(action, chosenPiece()) });
  } catch (error) {
    picked = "";
    drawSquares();
    refuse(messageOf(error));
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
  revealBoard();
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
  byId("mover").textContent = isOver ? "The game is over" : side ? `${capitalised(side)} to move` : "The first flip";
  byId("counters").textContent = `clock ${clock}, ply ${ply}`;
  byId("history").replaceChildren(history.length > 0 ? element("span", "", history.join(" ")) : "");
  byId("reached").textContent = history.length > 0 ? position.bfen : "";
  enable("take-back", undone() !== undefined);
  const after = history.length > 0 ? `${history.at(-1)} was played. ` : "";
  const name = picked && pieceOf(String(position.at(picked))).name;
  if (ending) tell(`${capitalised(ending)}.`, game.outcome === "draw" ? "" : game.outcome === enginesColor(current(), game) ? "error" : "good");
  else if (name && !name.startsWith(String(side))) tell(`That is a ${name}, and ${side} is to move.`);
  else if (name && !game.actions().some((action) => action.startsWith(picked))) tell(`The ${name} has no move. Try a square for the reason.`);
  else if (name) tell(`Pick a square for the ${name}.`);
  else if (!side) tell("Flip a tile. Its colour becomes yours.");
  else tell(`${after}${capitalised(side)}: ${pool ? "flip a tile, or " : ""}pick a piece.`);
}

/** @param {boolean} hasGame */
function showControls(hasGame) {
  byId("banqi").hidden = !hasGame;
  byId("pool-section").hidden = !hasGame;
}

/** @type {import("../games.js").Game} */
export const banqi = {
  title: "Banqi",
  example: "XXgX1XXp/XC1XrXMX/XXPk1XXX/nXXXGXXc r KGMRNNCPPPgmmrncppp 0 18",
  heirs: ["#board [tabindex='0']"],
  read: (text) => Position.read(text).bfen,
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
    byId("take-back").addEventListener("click", () => change({ played: undone()?.join(" ") }));
  },

  draw(view) {
    const isCase = Boolean(view.opened);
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
    drawVariant(game.rules, start.size.join("x"));
    drawOpponent(view, game);

    const subject = { bfen: game.position.bfen, rules: game.rules, evaluation };
    // A reply would take the place of actions that could not be played, or differ from the one that Forward leads to.
    const isPaused = !isUsersTurn() && Boolean(refusal || view.isRevisited);
    if (game.isOver || isPaused) stopThinking();
    else if (isUsersTurn()) findScores(subject, depth, attempt, drawSquares);
    else reply(game, (action) => addReply(play(action)));
    const resume = isPaused ? [button("Play on from here", () => change({ played: game.history.join(" ") }))] : [];
    if (refusal || isPaused) tell(refusal ?? "It is the engine's turn.", refusal && !game.isOver ? "error" : "", resume);
    if (!rules) tell(`There are no rules “${view.rules}”, so the standard ones apply.`, "error");
    return { position: isCase ? view.position : start.bfen, played: game.history.join(" ") };
  },

  clear() {
    stopThinking();
    drawBoard({ files: 8, ranks: 4 }, () => ({ name: "empty" }));
    showControls(false);
  },
};
