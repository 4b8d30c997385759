// Dice Chess.

export { Budget } from "./src/budget.js";
export { cases } from "./src/dicechess/cases.js";
export { Game } from "./src/dicechess/game.js";
export { Position, rollDice } from "./src/dicechess/position.js";
export { answer, differences } from "./src/dicechess/protocol.js";
export { OracleError } from "./src/native.js";

/**
 * @typedef {import("./src/dicechess/game.js").Outcome} Outcome
 * @typedef {import("./src/dicechess/position.js").Color} Color
 * @typedef {import("./src/dicechess/position.js").Overview} Overview
 * @typedef {import("./src/dicechess/position.js").Ruling} Ruling
 * @typedef {import("./src/dicechess/position.js").SearchOptions} SearchOptions
 * @typedef {import("./src/dicechess/position.js").SearchResult} SearchResult
 * @typedef {import("./src/dicechess/position.js").Threat} Threat
 * @typedef {import("./src/dicechess/position.js").Turn} Turn
 * @typedef {import("./src/fraction.js").Fraction} Fraction
 * @typedef {import("./src/native.js").ErrorCode} ErrorCode
 * @typedef {import("./src/suite.js").Answer} Answer
 * @typedef {import("./src/suite.js").Case} Case
 * @typedef {import("./src/suite.js").Request} Request
 */
