// Banqi.

export { cases } from "./src/banqi/cases.js";
export { Game } from "./src/banqi/game.js";
export { Mcts } from "./src/banqi/mcts.js";
export { Position } from "./src/banqi/position.js";
export { answer, differences } from "./src/banqi/protocol.js";
export { Variant } from "./src/banqi/variant.js";
export { Budget } from "./src/budget.js";
export { OracleError } from "./src/native.js";

/**
 * @typedef {import("./src/banqi/game.js").Outcome} Outcome
 * @typedef {import("./src/banqi/game.js").Ruling} Ruling
 * @typedef {import("./src/banqi/mcts.js").MctsOptions} MctsOptions
 * @typedef {import("./src/banqi/mcts.js").MctsReport} MctsReport
 * @typedef {import("./src/banqi/position.js").Color} Color
 * @typedef {import("./src/banqi/position.js").Evaluation} Evaluation
 * @typedef {import("./src/banqi/position.js").SearchOptions} SearchOptions
 * @typedef {import("./src/banqi/variant.js").Action} Action
 * @typedef {import("./src/banqi/variant.js").Pieces} Pieces
 * @typedef {import("./src/banqi/variant.js").Rules} Rules
 * @typedef {import("./src/banqi/variant.js").Size} Size
 * @typedef {import("./src/fraction.js").Fraction} Fraction
 * @typedef {import("./src/native.js").ErrorCode} ErrorCode
 * @typedef {import("./src/suite.js").Answer} Answer
 * @typedef {import("./src/suite.js").Case} Case
 * @typedef {import("./src/suite.js").Request} Request
 */
